# A creature's cry, as text that SoX reads: a rough buzz through three moving resonances.
#   seconds  how long     pitches  hertz along the way, such as "90 140 60"
#   vowels   such as "oau"  size   1 is a man's throat    rasp  from 0 (sung) to 1 (snarled)

function along(points, count, share,    at, i) {
    at = 1 + share * (count - 1)
    i = int(at)
    return points[i] + (points[i + 1] - points[i]) * (at - i)
}

# Park and Miller's generator, since every awk has a different rand.
function noise() {
    state = state * 16807 % 2147483647
    return state / 1073741823.5 - 1
}

function resonate(band, input, hertz,    output) {
    output = input * sin(TURN * hertz / RATE) + 2 * DAMPING * cos(TURN * hertz / RATE) * last[band] \
        - DAMPING * DAMPING * before[band]
    before[band] = last[band]
    return last[band] = output
}

BEGIN {
    RATE = 22050; TURN = 6.283185307; DAMPING = 0.978; state = 12345
    split("780 520 300 480 330", FIRST); split("1200 1850 2250 850 760", SECOND)
    pitch_count = split(pitches, pitch)
    for (i = 1; i <= length(vowels); i++) {
        vowel = index("aeiou", substr(vowels, i, 1))
        first[i] = FIRST[vowel] / size
        second[i] = SECOND[vowel] / size
    }
    print "; Sample Rate", RATE
    for (i = 0; i < seconds * RATE; i++) {
        share = i / (seconds * RATE)
        phase += along(pitch, pitch_count, share) * (1 + 0.22 * rasp * jitter) / RATE
        if (phase >= 1) {
            phase--
            jitter = noise()
            strength = 1 - rasp * (0.5 * (++pulses % 2) + 0.3 * noise())
        }
        source = strength * (1 - 2 * phase + noise() * (0.08 + 0.7 * rasp) * (1 - phase))
        sound = resonate(1, source, along(first, length(vowels), share)) \
            + resonate(2, source, along(second, length(vowels), share)) + 0.6 * resonate(3, source, 2600 / size) + source
        print i / RATE, sound / 90 * (share < 0.06 ? share / 0.06 : 1) * sqrt(1 - share ^ 2) * (1 - share ^ 6)
    }
}
