-- What the game says to the player: how a fight ended, and the menus.
local parts = use "sounds/parts"
local tap, thud = parts.tap, parts.thud

-- Hertz, from semitones above the D below middle C.
local function note(semitones) return 146.83 * math.pow(2, semitones / 12) end

-- Brass is brighter the louder it is, and slides up into its note. Three players never quite agree.
local function horns(semitones, seconds, bright)
    local players = {}
    for i, detune in ipairs { 0.9965, 1, 1.004 } do
        local hertz = note(semitones) * detune
        local lips = tone { seconds = seconds, wave = "saw", rough = 0.004,
            pitch = { 0, hertz * 0.97, 0.05, hertz } }
        players[i] = { lips, at = 0.007 * i, db = i == 2 and 0 or -5 }
    end
    local hertz = note(semitones)
    return layers(players):low({ 0, hertz, 0.07, hertz * bright, seconds, hertz * 1.5 }, 0.9)
        :shape { 0, 0, 0.04, 1, seconds * 0.6, 0.75, seconds, 0 }
end

-- A church bell's partials: hum, prime, the minor third that makes it mournful, fifth and octave.
local function bell(semitones, seconds)
    local modes = {}
    for i, ratio in ipairs { 0.5, 1, 1.19, 1.5, 2, 2.51, 2.67, 3.01, 4.1, 5.43, 6.8, 8.3, 10.9, 14.2,
        18.7 } do
        local hertz, life = note(semitones) * ratio, seconds / math.sqrt(2 * ratio)
        modes[2 * i - 1], modes[2 * i] = { hertz, life, 1 }, { hertz + parts.about(1.2, 0.5), life, 0.4 }
    end
    return tap():ring(modes)
end

local hall = { seconds = 2.2, wet = 0.6 }

sound {
    name = "victory", db = -4,
    layers {
        { thud(73, 0.6), db = -3 },
        { horns(7, 0.22, 6), db = -3 },
        { horns(12, 0.22, 6), db = -3, at = 0.2 },
        { horns(16, 0.22, 5), db = -3, at = 0.4 },
        { horns(19, 1.9, 5), db = -1, at = 0.6 },
        { horns(16, 1.9, 4), db = -7, at = 0.6 },
        { horns(12, 1.9, 4), db = -6, at = 0.6 },
        { horns(0, 2, 6), db = -5, at = 0.6 },
        { thud(73, 1.1), at = 0.6 },
        { parts.burst(7000, 1.8, 0.6, 0.01), db = -19, at = 0.6 },
    }:room(hall),
}

sound {
    name = "defeat", db = -4,
    layers {
        { thud(46, 1.4), db = -1 },
        { bell(0, 4.5) },
        { bell(12, 3), db = -7 },
        { horns(3, 0.9, 3), db = -10, at = 0.25 },
        { horns(1, 0.8, 3), db = -10, at = 1 },
        { horns(0, 1.9, 2.5), db = -10, at = 1.7 },
        { horns(-12, 3.2, 4), db = -9, at = 0.3 },
    }:room(hall),
}

local function chime(semitones, seconds)
    local hertz = note(semitones)
    return tap():ring { { hertz, seconds, 1 }, { hertz * 2.76, seconds / 3, 0.35 },
        { hertz * 5.4, seconds / 8, 0.15 } }
end

sound { name = "ui_move", db = -16, chime(31, 0.08) }
sound {
    name = "ui_accept", db = -11,
    layers { { chime(31, 0.25), db = -3 }, { chime(36, 0.5), at = 0.07 }, { thud(147, 0.1), db = -9 } }
        :room { seconds = 0.5, wet = 0.25 },
}

-- The title's music: a horn calls over slow chords in D minor. The first chord comes round again
-- for as long as the loop takes to fade its end into its start.
local bar = 3
local chords = { { -12, 0, 3, 7 }, { -16, -4, 0, 3 }, { -9, -2, 3, 7 }, { -14, -2, 2, 5 } }
local calls = { { 12, 0.5, 2 }, { 10, 2.25, 0.9 }, { 8, 3, 1.7 }, { 12, 4.5, 1.6 }, { 15, 6, 2.4 }, { 14, 8.25, 0.9 },
    { 10, 9, 2.8 }, { 12, 12.5, 2 }, { 15, 14.25, 0.9 }, { 17, 15, 1.7 }, { 15, 16.5, 1.6 }, { 19, 18, 1.7 },
    { 15, 19.5, 1.6 }, { 14, 21, 2.8 } }
local pads, voices = {}, {}
for i, chord in ipairs(chords) do
    local notes = {}
    for j, semitones in ipairs(chord) do notes[j] = { horns(semitones, bar + 1, 2), db = j == 1 and 0 or -4 } end
    pads[i] = layers(notes):shape { 0, 0, 0.8, 1 }
end
for i = 0, 8 do voices[#voices + 1] = { pads[i % 4 + 1], at = i * bar, db = -4 } end
for _, call in ipairs(calls) do voices[#voices + 1] = { horns(call[1], call[3], 2.6), at = call[2], db = -5 } end
for i = 0, 2 do voices[#voices + 1] = { bell(0, 4), at = 4 * i * bar, db = -12 } end
sound { name = "theme", db = -13, loop = 4 + hall.seconds, layers(voices):room(hall) }
