// The functions of libm that differ from system to system, made again from the operations that IEEE
// 754 fixes to the last bit. For ordinary numbers they are right to about 14 digits.
#pragma once

double steady_exp(double x);
double steady_log(double x);
double steady_log2(double x);
double steady_log10(double x);
double steady_pow(double x, double y);
double steady_sin(double x);
double steady_cos(double x);
double steady_tan(double x);
double steady_asin(double x);
double steady_acos(double x);
double steady_atan2(double y, double x);
