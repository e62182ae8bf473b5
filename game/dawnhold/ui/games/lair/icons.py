"""An icon for each card. One that house rules add gets an icon by its name, or else its kind."""

from functools import lru_cache

from dawnhold.engine.text import folded
from dawnhold.ui.toolkit.paint.fonts import icon_glyphs

_ICONS = {
    # Powers
    "Shield Bash": "round-shield", "Cleave": "axe-swing", "Stand Fast": "guarded-tower",
    "Sunder": "broken-shield", "Mountain's Fall": "groundbreaker",
    "Mend": "health-increase", "Blessing": "aura", "Smite": "focused-lightning",
    "Sanctuary": "capitol", "Daybreak": "sunbeams",
    "Barbed Arrow": "barbed-arrow", "Scatter Caltrops": "bear-trap", "Volley": "arrow-cluster",
    "Heartseeker": "shot-through-the-heart", "Storm of Arrows": "target-arrows",
    "Fireball": "fire-symbol", "Frost Lance": "frozen-arrow", "Blink": "player-teleport",
    "Ward": "barrier", "Starfall": "burning-meteor",
    "Take Wing": "angel-wings", "Dive": "diving-dagger", "Gust": "fluffy-swirl",
    "Whirlwind": "spinning-sword", "Heaven's Lance": "lightning-sword",
    # Gear and Soul Weapons
    "Bare hands": "hand", "Hall Hammer": "flat-hammer", "Pilgrim's Mace": "gavel",
    "Ashwood Bow": "archer", "Rowan Staff": "crystal-wand", "Sky Spear": "spear-head",
    "Dwarven Mail": "helmet", "Blessed Hauberk": "knight-helmet", "Ranger's Leathers": "vest",
    "Warded Robe": "arcane-mask", "Feathered Scale": "bird-mask",
    "Oathkeeper": "relic-blade", "Whisper": "supersonic-arrow", "Emberheart": "heartburn",
    "First Light": "sun-symbol",
    # Treasures
    "Obsidian Axe": "battered-axe", "Thunder Maul": "large-hammer",
    "Wyrmtooth Javelin": "harpoon-trident", "Viper Bow": "venomous-snake",
    "Rime Wand": "frost-emblem", "Censer Flail": "spiked-mace", "Basalt Plate": "heavy-shield",
    "Salamander Hide": "gecko", "Smoke Cloak": "hood", "Martyr's Vestments": "crown-of-thorns",
    "Moonstone": "sapphire", "Striding Boots": "boot-stomp", "Bloodstone": "gem-pendant",
    "Aegis Ring": "circular-shield", "Piercing Eye": "burning-eye", "Hourglass Charm": "hourglass",
    "Healing Draught": "potion", "Spring Water": "water-drop", "Fire Flask": "fire-bomb",
    "Battle Brew": "beer", "Stoneskin Salve": "vase", "Roc Feather": "feather-wing",
    "Scroll of Clarity": "scroll-unfurled", "Lightning Shard": "bottled-bolt",
    # The Emporium
    "Greater Healing": "heart-bottle", "Bandages": "medical-pack", "Antidote": "corked-tube",
    "Bag of Caltrops": "ammo-bag", "Powder Keg": "bomb-explosion", "Wyrmbane Oil": "dripping-sword",
    "Smoke Pellet": "bottle-vapors", "Shield Rune": "rune-stone", "Hand Crossbow": "crossbow",
    "Miner's Lantern": "lantern-flame",
    # Talents
    "Shield Wall": "zebra-shield", "Hardy": "two-hearts", "Light Step": "footprint",
    "Warding Sigil": "eye-shield", "Fleet": "rabbit", "Cat's Eyes": "cat", "Undying": "ankh",
    "Tireless": "energise", "Giant's Arm": "muscle-up", "Iron Hide": "anvil",
    "Deadeye": "archery-target", "Wind Dancer": "player-dodge", "Quickened Mind": "overmind",
    "Unweaver": "implosion", "Healing Hands": "hand-emblem", "Inner Light": "candle-fire",
    # Events
    "Second Wind": "health", "A Cool Draught": "droplet-splash", "Day": "sun", "Night": "moon-sun",
    "Lucky Find": "clover", "The Gates Groan": "metal-gate", "Broken Seal": "chain",
    "Dark Vigour": "bleeding-hearts", "Blood Rite": "cut-palm", "Patrol": "torch",
    "Fallen Adventurer": "tombstone", "War Drums": "crossed-axes", "Alarm": "ringing-bell",
    "Hunting Party": "horn-call", "Eruption": "lava", "Earthquake": "mountains",
    "Rain of Cinders": "burning-embers", "The Queen Stirs": "dragon",
    "Wings in the Smoke": "batwings",
    # Encounters, keepsakes and spells
    "Encounter A": "wyvern", "Encounter B": "horns", "Encounter C": "monster-skull",
    "Encounter D": "hydra", "Encounter E": "double-team", "Encounter F": "all-for-one",
    "Encounter G": "cycle", "Magic Key": "key", "Wyrm's Egg": "egg", "Chapel Bell": "bell",
}  # fmt: skip
_KINDS = {
    "weapon": "broadsword",
    "armour": "shield",
    "trinket": "gem",
    "consumable": "flask",
    "power": "slash-ring",
    "talent": "trefoil-lily",
    "event": "book",
    "encounter": "crossed-swords",
    "keepsake": "emerald",
}


def icon_of(name: str, kind: str) -> str:
    return _ICONS.get(name) or _suggested(name) or _KINDS[kind]


@lru_cache(maxsize=200)
def _suggested(name: str) -> str | None:
    """The plainest icon that is named after its noun: "Axe of Storms" gets an axe."""
    before, _, after = folded(name).partition(" of ")
    for word in (*before.split()[::-1], *after.split()[::-1]):
        fitting = (icon for icon in icon_glyphs() if icon.rpartition("-")[2] == word)
        if icon := min(fitting, key=len, default=None):
            return icon
    return None
