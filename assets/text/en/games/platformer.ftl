platformer-title = Orchard Hop

## HUD

platformer-hud-owl = The Clockwork Owl
platformer-hud-queen = The Queen Bee
platformer-hud-bat = The Crystal Bat
platformer-hud-ram = The Storm Ram
platformer-secret-found = A secret!
# A key or a button, in the words of a sign.
platformer-sign-button = [{ $name }]
# Lives lost, in a level that has no limit on them.
platformer-hud-falls = Falls: { $count }
# The time to beat.
platformer-hud-par = Par { $time }

## Worlds

platformer-world-orchard = The Orchard
platformer-world-caves = The Crystal Caves
platformer-world-tower = The Clock Tower
platformer-world-skies = The Sky Garden

## B-sides, in the Collection

b-side-windfall = Windfall
b-side-thorn-hedge = Thorn Hedge
b-side-bee-line = Bee Line
b-side-the-flue = The Flue
b-side-deep-end = Deep End
b-side-brittle = Brittle
b-side-overwound = Overwound
b-side-cut-glass = Cut Glass
b-side-escapement = Escapement
b-side-eclipse = Eclipse
b-side-pea-shooter = Pea Shooter
b-side-the-last-apple = The Last Apple

## Trophies

platformer-trophy-snack = A snack
    .describe = Collect five fruit in one run
platformer-trophy-way-marker = Way marker
    .describe = Raise two checkpoint flags in one run
platformer-trophy-home = Home and dry
    .describe = Finish a level
platformer-trophy-sure-footed = Sure-footed
    .describe = Finish a level without losing a life
platformer-trophy-harvest = Full basket
    .describe = Finish Classic with all 14 fruit
platformer-trophy-sprinter = Sprinter
    .describe = Finish Classic in under 30 seconds
platformer-trophy-boar = Out of the orchard
    .describe = Outrun the boar
platformer-trophy-lava = Hot heels
    .describe = Climb out of the erupting caves
platformer-trophy-owl = Night shift
    .describe = Defeat the owl
platformer-trophy-ram = Clear skies
    .describe = Defeat the storm ram

## A team

platformer-team-rule = A race: the first to finish wins. Each hopper has fruit, keys and traps of its own.
