## The Collection

collection-title = Collection
collection-jukebox = Jukebox
collection-count = { $open } of { $total } open
collection-playing = Playing
collection-playing-calm = Playing. Choose it again for its danger layer.
collection-paint = Choose it to paint the cabinet
collection-painted = On the cabinet. Choose it again to take it off.

## An unlock's name, with what kind of thing it is, and where it is found once it is open

unlock-hero = { $name }
unlock-item = { $name }
unlock-level = { $name }
unlock-paint = { $name } cabinet
unlock-tune = “{ $name }”, a tune
unlock-ending = “{ $name }”, an ending
# $place is the button, such as Shop.
unlock-hero-usage = Yours to play as: see { $place } at the cabinet
unlock-item-usage = It can now come up on a card
unlock-level-usage = Play it from the list of levels
unlock-paint-usage = Put it on in the Collection
unlock-tune-usage = Hear it in the Collection's jukebox
unlock-ending-usage = Choose it in the Collection to see it again

## On the results

unlock-earned = Unlocked in { $game }!
unlock-earned-status = Unlocked: { $name }
unlock-and-more = And { $count } more: see the Collection
unlock-next = Next: { $name }
unlock-next-status = Next: { $name }. { $deed }
unlock-all-open = You have unlocked everything

## Deeds. Each is given $count and $game, and counts over all runs.

deed-stars =
    { $count ->
        [one] Earn a star in { $game }
       *[other] Earn { $count } stars in { $game }
    }
deed-wins =
    { $count ->
        [one] Win a level of { $game }
       *[other] Win { $count } levels of { $game }
    }
deed-events =
    { $count ->
        [one] Play an event of the Pentathlon
       *[other] Play { $count } events of the Pentathlon
    }
deed-trophies = Earn { $count } trophies in { $game }
deed-enemies = Defeat { $count } enemies in { $game }
deed-level-ups = Level up { $count } times in { $game }
deed-evolve =
    { $count ->
        [one] Evolve a weapon in { $game }
       *[other] Evolve { $count } weapons in { $game }
    }
deed-hurts = Take { $count } knocks in { $game }
deed-seconds = Fly for { $count } seconds in { $game }
deed-fruit = Pick { $count } fruit in { $game }
deed-jumps = Jump { $count } times in { $game }
deed-pipes = Pass { $count } pairs of pipes in { $game }
deed-coins = Catch { $count } coins in { $game }
deed-pickups = Gather { $count } pickups in { $game }
deed-matches = Make { $count } matches in { $game }
deed-waves = Hold the gate for a wave in { $game }
deed-specials = Forge { $count } special swords in { $game }
deed-silver = Win silver or gold in { $count } events of the Pentathlon
deed-streak = Finish the Pentathlon { $count } days running
deed-marsh = Win Mistwater Marsh in { $game }
deed-citadel = Win Ember Citadel in { $game }
deed-belfry = Win the Belfry in { $game }
deed-ram = Beat the Storm Ram in { $game }
# This one is also given $level.
deed-secret = Find the golden acorn in { $level }
deed-rank = Reach rank { $count } by doing missions in { $game }
deed-last-course = Finish the last course of { $game }
deed-maw = Destroy the Maw in { $game }
deed-core = Destroy the Core in { $game }
deed-serpent = Quiet the Black Serpent in { $game }
# This one is also given $level.
deed-level = Win { $level } in { $game }

## Things that are unlocked

unlock-survivor-needles = Pine needles
    .describe = A quick volley, the way that she flies
unlock-survivor-lantern = Wish lantern
    .describe = Floats behind her, and bursts at a touch
unlock-survivor-beam = Moonbeam
    .describe = A long ray that sweeps the sky
unlock-survivor-lightning = Chain lightning
    .describe = Leaps from one enemy to the next
unlock-survivor-frost = Frost ring
    .describe = Spreads from her, and slows all it touches
unlock-survivor-cat = Black cat
    .describe = Hunts by itself, close to her
unlock-survivor-apple = Red apple
    .describe = More health
unlock-survivor-lodestone = Lodestone
    .describe = Pulls gems from further away
unlock-survivor-cloak = Wool cloak
    .describe = Armour against every hit
unlock-survivor-mirror = Hand mirror
    .describe = One more of each spell
unlock-survivor-spectacles = Spectacles
    .describe = More experience from gems
unlock-survivor-arcane-shield = Arcane shield
    .describe = Blocks a hit, then recharges
unlock-survivor-endless = The Starless Deep
unlock-neon-shooter-deadline = Deadline mode
unlock-neon-shooter-king = King mode
unlock-neon-shooter-pacifism = Pacifism mode
unlock-neon-shooter-waves = Waves mode
unlock-sword-match-defence = Hold the gate
unlock-sword-match-climb = The climb
unlock-sword-match-puzzle-1 = Puzzle 1
unlock-sword-match-puzzle-2 = Puzzle 2
unlock-sword-match-puzzle-3 = Puzzle 3
unlock-sword-match-puzzle-4 = Puzzle 4
unlock-sword-match-puzzle-5 = Puzzle 5
unlock-sword-match-puzzle-6 = Puzzle 6
unlock-sword-match-puzzle-7 = Puzzle 7
unlock-sword-match-puzzle-8 = Puzzle 8
unlock-sword-match-puzzle-9 = Puzzle 9
unlock-sword-match-puzzle-10 = Puzzle 10
unlock-sword-match-puzzle-11 = Puzzle 11
unlock-sword-match-puzzle-12 = Puzzle 12
unlock-sword-match-puzzle-13 = Puzzle 13
unlock-sword-match-puzzle-14 = Puzzle 14
unlock-sword-match-puzzle-15 = Puzzle 15
unlock-sword-match-puzzle-16 = Puzzle 16
unlock-sword-match-puzzle-17 = Puzzle 17
unlock-sword-match-puzzle-18 = Puzzle 18
unlock-sword-match-puzzle-19 = Puzzle 19
unlock-sword-match-puzzle-20 = Puzzle 20

## Paints

paint-amethyst = Amethyst
paint-ember = Ember
paint-frost = Frost
paint-gold = Gold
paint-jade = Jade
paint-rose = Rose
paint-ruby = Ruby
paint-sapphire = Sapphire

## Tunes

tune-menu-arcade = Insert Coin
tune-menu-pentathlon = Five Flags
tune-menu-credits = Last Token
tune-survivor-night = Broomstick Waltz
tune-survivor-marsh = Bog Lanterns
tune-survivor-peaks = Thin Air
tune-survivor-citadel = Iron Vespers
tune-survivor-gallery = Overdue
tune-survivor-belfry = The Thirteenth Hour
tune-survivor-void = Starless Orbit
tune-survivor-boss = Midnight Tarantella
tune-platformer-orchard = Windfall
tune-platformer-caves = Geode Echoes
tune-platformer-tower = Seven Cogs
tune-platformer-skies = Garden on the Wind
tune-platformer-boss = Hot Heels
tune-flappy-day = Chimney Whistle
tune-flappy-dusk = Lamplit Rooftops
tune-flappy-night = Tiptoe Stars
tune-flappy-coast = Salt and Sunshine
tune-flappy-peaks = Snowbell Waltz
tune-flappy-embers = Cinder Dance
tune-flappy-boss = Tailfeather Galop
tune-neon-shooter-grid = Afterglow
tune-neon-shooter-rush = Last Lap
tune-neon-shooter-drift = Slow Orbit
tune-neon-shooter-boss = Iron Eye
tune-sword-match-grove = Bamboo Rain
tune-sword-match-river = Winter Current
tune-sword-match-forge = Five Hammers
tune-sword-match-summit = Cloud Sea
tune-sword-match-lake = Still Water at Dawn
tune-sword-match-stars = The Bridge of Magpies
tune-sword-match-home = Kettle on the Hearth
tune-sword-match-boss = Drawn Steel
