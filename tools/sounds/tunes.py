"""The scores of the music: one loop for the menu, and one for each game.

Bars are divided by "|". A note lasts one beat, or the number after its colon, and "-" is a rest.
A melody names its notes. An accompaniment is one bar, played over every chord, whose numbers count
the chord's notes from the bass, and "0+1+2" sounds three together.
"""

from typing import NamedTuple

from sounds.instruments import (
    Instrument,
    celesta,
    flute,
    harp,
    horn,
    lute,
    marimba,
    music_box,
    organ,
    strings,
    tower_bell,
    viol,
    voices,
)


class Part(NamedTuple):
    instrument: Instrument
    strength: float
    pan: float
    """From -1, on the left, to 1."""
    notes: str


class Tune(NamedTuple):
    scale: str
    """The seven notes of its key, from the tonic."""
    tempo: int
    """Beats a minute."""
    hall: float
    """The seconds that its reverberation lasts."""
    voicings: dict[str, str]
    harmony: str
    """The name of each bar's chord."""
    melody: Part
    accompaniment: tuple[Part, ...]


_MENU = Tune(  # A lullaby for harp, in D major.
    scale="D E F# G A B C#",
    tempo=60,
    hall=2.8,
    voicings={
        "D": "D3 A3 D4 F#4", "Em": "E3 B3 E4 G4", "F#m": "F#3 A3 C#4 F#4",
        "G": "G2 G3 B3 D4", "A": "A2 A3 C#4 E4", "Bm": "B2 F#3 B3 D4",
    },
    harmony="D Bm G A  D F#m G A  Bm G D A  G Em A D",
    melody=Part(harp, 1, 0.15, """
        A4:2 D5 | F#5:2 E5:.5 D5:.5 | B4:2 D5 | E5:2 - |
        A4:2 D5 | F#5:1.5 E5:.5 C#5 | D5 B4 G4 | A4:2 - |
        B4 D5 F#5 | G5:2 F#5:.5 E5:.5 | F#5:2 D5 | E5:2 - |
        D5:1.5 B4:.5 D5 | E5:2 B4 | C#5:2 E5 | D5:2 -
    """),
    accompaniment=(Part(harp, 0.42, -0.35, "0 1:.5 2:.5 3"), Part(strings, 0.1, 0.3, "0+2+3:3")),
)  # fmt: skip

_VANGUARD = Tune(  # A horn keeps vigil under the church's bell, in B Dorian.
    scale="B C# D E F# G# A",
    tempo=56,
    hall=3.6,
    voicings={
        "Bm": "B2 F#3 B3 D4", "D": "D3 F#3 A3 D4", "E": "E2 E3 G#3 B3",
        "F#m": "F#2 F#3 A3 C#4", "A": "A2 E3 A3 C#4",
    },
    harmony="Bm A E Bm  Bm D E F#m  D A E Bm",
    melody=Part(horn, 0.7, -0.15, """
        B3:1.5 F#4:.5 F#4:2 | E4 F#4:.5 E4:.5 C#4:2 | E4:1.5 F#4:.5 G#4:2 | F#4:2 -:2 |
        B3:1.5 F#4:.5 F#4:2 | A4:1.5 B4:.5 A4 F#4 | G#4:2 E4:2 | F#4:2 -:2 |
        A4:2 D5:2 | C#5:1.5 B4:.5 A4:2 | G#4:1.5 F#4:.5 E4 G#4 | B4:2 -:2
    """),
    accompaniment=(Part(strings, 0.2, 0.3, "0+1+2+3:4"), Part(tower_bell, 0.17, -0.5, "2:4")),
)  # fmt: skip

_LICH = Tune(  # A music box waltzes over a choir in a crypt, in E Phrygian.
    scale="E F G A B C D",
    tempo=54,
    hall=4.2,
    voicings={
        "Em": "E3 G3 B3 E4", "F": "F3 A3 C4 F4", "Am": "A2 A3 C4 E4",
        "C": "C3 G3 C4 E4", "Dm": "D3 A3 D4 F4",
    },
    harmony="Em F Em Em  Am F Dm Em  C Am F Em  Am Dm F Em",
    melody=Part(music_box, 0.8, 0.2, """
        E5 G5 B5 | A5:2 F5 | G5:1.5 F5:.5 E5 | B4:2 - |
        E5 A5 C6 | C6:1.5 B5:.5 A5 | F5:2 D5 | E5:2 - |
        G5:2 E5 | A5:2 E5 | F5 A5 G5 | B4 -:2 |
        C5 E5 A5 | F5:2 D5 | C5 A4 F5 | E5 -:2
    """),
    accompaniment=(Part(voices, 0.16, -0.3, "0+1+2:3"), Part(music_box, 0.2, -0.1, "- 2 3")),
)  # fmt: skip

_LAIR = Tune(  # A low flute in a cavern, in G minor.
    scale="G A Bb C D Eb F",
    tempo=50,
    hall=5.0,
    voicings={
        "Gm": "G2 D3 Bb3 D6", "Bb": "Bb2 F3 D4 F5", "Cm": "C3 G3 Eb4 G5",
        "Dm": "D3 F3 A3 A5", "Eb": "Eb2 Bb2 G3 Bb5", "F": "F2 C3 A3 C6",
    },
    harmony="Gm Gm Eb Dm  Gm Bb Cm Dm  Eb Cm F Gm",
    melody=Part(flute, 0.62, 0.1, """
        - D4 G4:2 | Bb4:1.5 A4:.5 G4 D4 | Eb4:2 G4:1.5 F4:.5 | D4:2 -:2 |
        - D4 G4:2 | Bb4:1.5 C5:.5 D5:2 | Eb5:1.5 D5:.5 C5 G4 | A4:2 -:2 |
        - G4 Bb4:2 | C5:1.5 Bb4:.5 G4:2 | A4:2 F4:2 | G4:2 -:2
    """),
    accompaniment=(
        Part(strings, 0.22, -0.25, "0+1+2:4"),
        Part(harp, 0.35, -0.1, "0:.5 1:3.5"),
        Part(celesta, 0.07, 0.7, "-:2.5 3:1.5"),
    ),
)  # fmt: skip

_CITADEL = Tune(  # A pavane for viol and lute, in A Mixolydian.
    scale="A B C# D E F# G",
    tempo=72,
    hall=2.0,
    voicings={
        "A": "A2 E3 A3 C#4", "Bm": "B2 F#3 B3 D4", "D": "D3 F#3 A3 D4",
        "Em": "E3 G3 B3 E4", "G": "G2 D3 G3 B3",
    },
    harmony="A G D A  A G Em A  D A Bm Em  D G Em A",
    melody=Part(viol, 0.4, 0.25, """
        E4:2 A4 A4 | B4:2 G4 B4 | A4:1.5 G4:.5 F#4 D4 | E4:3 - |
        E4:2 A4 C#5 | D5:2 B4 G4 | B4:1.5 A4:.5 G4:2 | A4:3 - |
        D5:2 A4 D5 | C#5:2 A4 E4 | F#4:1.5 A4:.5 B4 D5 | B4:3 - |
        A4:2 F#4 A4 | B4:1.5 A4:.5 G4 D4 | E4:2 G4:2 | A4:2 -:2
    """),
    accompaniment=(Part(lute, 0.42, -0.3, "0+3 1:.5 2:.5 1+3 2"),),
)  # fmt: skip

_ZONES = Tune(  # A celesta drifts over a marimba in five-time, in C Lydian.
    scale="C D E F# G A B",
    tempo=76,
    hall=3.0,
    voicings={
        "C": "C3 G3 C4 E4", "D/C": "C3 A3 D4 F#4", "Em": "E3 G3 B3 E4",
        "Am": "A2 A3 C4 E4", "Bm": "B2 F#3 B3 D4",
    },
    harmony="C D/C C D/C  Em Bm Am D/C  C D/C Bm C",
    melody=Part(celesta, 0.8, -0.2, """
        E5:2 G5 C6:2 | A5:3 F#5:2 | G5:2 E5 C5:2 | D5:3 -:2 |
        E5:2 G5 B5:2 | F#5:3 D5:2 | E5:2 C5 E5:2 | F#5:3 -:2 |
        E5:2 G5 C6:2 | D6:2 A5 F#5:2 | D5:3 B4:2 | C5:3 -:2
    """),
    accompaniment=(Part(marimba, 0.5, 0.35, "0 2 3 1 2"), Part(organ, 0.11, -0.1, "0+1+3:5")),
)  # fmt: skip

TUNES = {
    "menu": _MENU,
    "vanguard": _VANGUARD,
    "lich": _LICH,
    "lair": _LAIR,
    "citadel": _CITADEL,
    "zones": _ZONES,
}
