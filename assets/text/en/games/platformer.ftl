platformer-title = Orchard Hop

## HUD

platformer-hud-owl = The Clockwork Owl
# Lives lost, in a level that has no limit on them.
platformer-hud-falls = Falls: { $count }
# The time to beat.
platformer-hud-par = Par { $time }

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
