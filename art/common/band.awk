# Plays one voice of a score, as 16-bit samples at 22050 Hz. Notes that ring past the end come back in at the start,
# so that the piece loops. A score's lines are:
#   tempo BEATS_A_MINUTE BARS
#   phrase NAME SIXTEENTHS STEP...     each step lasts that many sixteenths
#   voice INSTRUMENT DECIBELS PAN PHRASE...
# A step is a note (E2, F#3, Bb1), a chord (E2+B2), drums (K+h), `-` to hold, or `.` for silence; `'` after a note damps
# it, and `|` is only for the eye. In a voice, NAME^5 transposes, NAME*2 repeats, and a number rests for so many bars.
# `=harmonium`, `=concertina` or `=music-box` has the voice take up that instrument, while it keeps the first one's room.

function fail(message) {
    print FILENAME ":" FNR ": " message >"/dev/stderr"
    failed = 1
    exit 1
}

# Park and Miller's generator, since every awk has a different rand.
function noise() {
    state = state * 16807 % 2147483647
    return state / 1073741823.5 - 1
}

function hertz_of(note, shift,    semitone) {
    semitone = index("C D EF G A B", substr(note, 1, 1)) - 10 + (note ~ /#/) - (note ~ /b/) + shift
    gsub(/[^0-9]/, "", note)
    return 440 * 2 ^ (note - 4 + semitone / 12)
}

function formant(hertz, centre, width) {
    return 1 / (1 + ((hertz - centre) / width) ^ 2)
}

function overtone(number, hertz) {
    if (instrument == "organ")
        return number ~ /^(1|2|3|4|6|8|12|16)$/ ? number ^ -0.7 : 0.15 / number
    if (instrument == "choir")
        return (0.5 * formant(hertz, 300, 200) + formant(hertz, 700, 130) + 0.7 * formant(hertz, 1100, 130) \
            + 0.3 * formant(hertz, 2800, 300)) / sqrt(number)
    if (instrument == "harpsichord")
        return sin(number * 0.45) / number ^ 0.9
    if (instrument == "harmonium")
        return (number % 2 ? 1 : 0.6) * (0.35 + formant(hertz, 520, 450)) * formant(hertz, 0, 2200) / number ^ 0.85
    if (instrument == "concertina")
        return (number % 2 ? 1 : 0.45) * (0.6 + formant(hertz, 1400, 600)) * formant(hertz, 0, 3000) / number
    return 1 / number
}

# One cycle of the instrument's tone, with nothing high enough to alias.
function shape_wave(hertz,    i, number, weight) {
    for (i = 0; i < CYCLE; i++)
        wave[i] = 0
    for (number = 1; number * hertz < 7000 && number < 50; number++) {
        weight = overtone(number, number * hertz)
        for (i = 0; i < CYCLE; i++)
            wave[i] += weight * sin(TURN * number * i / CYCLE)
    }
}

# Each of these adds a sound to the end of `samples`.

# Three slightly different pitches, through a filter that closes as the note dies.
function sing(hertz, seconds, damped,    t, fade, step, one, two, three, level, smooth) {
    shape_wave(hertz)
    fade = damped ? 14 : TONE[2]
    two = CYCLE / 7
    for (t = 0; t < seconds + 4 * TONE[3]; t += 1 / RATE) {
        step = hertz * CYCLE / RATE * (1 + TONE[5] * (t < 0.4 ? t / 0.4 : 1) * sin(TURN * 5.4 * t))
        one += step; two += step * (1 + TONE[4]); three += step * (1 - TONE[4] * 0.77)
        level = exp(-fade * t) * (t < TONE[1] ? t / TONE[1] : 1) * (t > seconds ? exp((seconds - t) / TONE[3]) - 0.018 : 1)
        smooth += (wave[int(one) % CYCLE] + 0.6 * (wave[int(two) % CYCLE] + wave[int(three) % CYCLE]) - smooth) \
            * (0.05 + (damped ? 0.25 : 0.9) * level)
        samples[used++] = 0.4 * smooth * level
    }
}

function toll(hertz,    t, turn) {
    for (t = 0; t < 2.5; t += 1 / RATE) {
        turn = TURN * hertz * t
        samples[used++] = (sin(turn + 1.4 * exp(-3 * t) * sin(3.5 * turn)) + 0.3 * sin(2.005 * turn)) \
            * exp(-1.5 * t) * (1 - t / 2.5) * (t < 0.002 ? t / 0.002 : 1)
    }
}

# A tooth of a music box's comb: two that beat slowly, and the brief, unrelated overtone of a bar fixed at one end.
function pluck(hertz,    t, turn) {
    for (t = 0; t < 3; t += 1 / RATE) {
        turn = TURN * hertz * t
        samples[used++] = (sin(turn) + 0.3 * sin(1.0016 * turn) + 0.12 * exp(-2 * t) * sin(2 * turn) \
            + (6.27 * hertz < RATE / 2) * 0.3 * exp(-14 * t) * sin(6.27 * turn)) \
            * 0.7 * exp(-1.1 * t) * (1 - t / 3) * (t < 0.001 ? t / 0.001 : 1)
    }
}

function strike(name,    drum, t, turn, hiss, before) {
    split(DRUMS[name], drum)
    for (t = 0; t < drum[1]; t += 1 / RATE) {
        turn += TURN * drum[2] * (1 + drum[3] * exp(-40 * t)) / RATE
        hiss = noise()
        samples[used++] = (drum[4] * sin(turn) * exp(-4 * t / drum[1]) \
            + drum[5] * (hiss - drum[7] * before) * exp(-drum[6] * t)) * (1 - t / drum[1])
        before = hiss
    }
}

function play_note(note, shift, at, seconds,    key, from, to, force) {
    key = instrument " " note " " shift (instrument ~ /drums|bell|music-box/ ? "" : " " seconds)
    if (!(key in start)) {
        start[key] = used + 0
        if (instrument == "drums")
            strike(note)
        else if (instrument == "bell")
            toll(hertz_of(note, shift))
        else if (instrument == "music-box")
            pluck(hertz_of(note, shift))
        else
            sing(hertz_of(note, shift), seconds * 0.94, note ~ /'/)
        end[key] = used
    }
    force = 0.9 + 0.1 * noise()
    to = end[key]
    for (from = start[key]; from < to; from++)
        track[at++ % total] += force * samples[from]
}

function play_phrase(name, shift,    steps, count, i, held, notes, n) {
    if (!(name in phrases))
        fail("there is no phrase " name)
    count = split(phrases[name], steps)
    for (i = 1; i <= count; i++) {
        for (held = 1; steps[i + held] == "-"; held++)
            continue
        for (n = steps[i] ~ /^[-.]$/ ? 0 : split(steps[i], notes, "+"); n > 0; n--)
            play_note(notes[n], shift, int(now * sixteenth * RATE), held * pace[name] * sixteenth)
        now += pace[name]
    }
}

BEGIN {
    RATE = 22050; TURN = 6.283185307; CYCLE = 1024; state = 2024
    # Attack, decay rate, release, detuning, vibrato.
    TONES["guitar"] = "0.003 1.2 0.015 0.003 0"
    TONES["lead"] = "0.012 0.4 0.03 0.002 0.011"
    TONES["bass"] = "0.004 2.5 0.015 0.0005 0"
    TONES["organ"] = "0.025 0 0.05 0.0018 0"
    TONES["choir"] = "0.25 0 0.16 0.006 0.006"
    TONES["harpsichord"] = "0.002 3.5 0.12 0.001 0"
    TONES["harmonium"] = "0.3 0.08 0.2 0.0011 0"
    TONES["concertina"] = "0.09 0.22 0.08 0.0009 0.0015"
    # Length, pitch, its drop, the skin's share, the noise's share, its decay rate and its brightness:
    # kick, snare, two toms, closed and open hi-hat, and crash.
    DRUMS["K"] = "0.3 52 2.6 1.3 0.35 160 0"
    DRUMS["S"] = "0.25 185 0.5 0.7 0.8 15 0.3"
    DRUMS["T"] = "0.7 73 0.8 1 0.25 35 -0.8"
    DRUMS["t"] = "0.4 110 0.8 0.9 0.25 40 -0.8"
    DRUMS["h"] = "0.07 0 0 0 0.15 50 1"
    DRUMS["o"] = "0.3 0 0 0 0.14 9 1"
    DRUMS["C"] = "1.6 0 0 0 0.28 2.2 0.8"
}

{ gsub(/\|/, " ") }

$1 == "tempo" {
    sixteenth = 15 / $2
    bars = $3
    total = int(bars * 16 * sixteenth * RATE)
}

# A phrase may go on over several lines.
$1 == "phrase" {
    pace[$2] = $3
    for (i = 4; i <= NF; i++)
        phrases[$2] = phrases[$2] " " $i
}

$1 == "voice" && ++voices == voice {
    instrument = $2
    split(TONES[instrument], TONE)
    for (i = 5; i <= NF; i++) {
        split($i, repeated, "*")
        split(repeated[1], transposed, "^")
        if ($i ~ /^[0-9]+$/)
            now += 16 * $i
        else if ($i ~ /^=/)
            split(TONES[instrument = substr($i, 2)], TONE)
        else
            for (turn = 0; turn < (2 in repeated ? repeated[2] : 1); turn++)
                play_phrase(transposed[1], transposed[2] + 0)
    }
    if (now != 16 * bars)
        fail("the voice lasts " now / 16 " bars, not " bars)
}

END {
    for (i = 0; i < total && !failed; i++) {
        value = int(track[i] * 4000 + 65536.5) % 65536
        printf "%c%c", value % 256, int(value / 256)
    }
}
