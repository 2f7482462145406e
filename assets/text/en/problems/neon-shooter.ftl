### What can be wrong with a level of NeonShooter. `.help` says what to do.

## The arena and its enemies

neon-arena-too-small = the arena is too small to spawn enemies { $distance } px from the ship
    .help = make it larger, or lower `spawnDistance` in `tuning`
neon-walls-leave-no-room = the arena's shape and walls leave no room to spawn enemies { $distance } px from the ship
    .help = make it larger, take out a wall, or lower `spawnDistance` in `tuning`
neon-phases-of-no-boss = only a boss has phases, so these do nothing
    .help = make its `behaviour` `boss`
neon-phases-out-of-order = these phases are out of order
    .help = give every phase after the first a `below` above 0, with the highest first
neon-summons-nothing = this boss summons, but does not say what
    .help = give it `children`
neon-unknown-enemy = there is no enemy called { $name }
    .help = { $suggestion }
neon-descends-from-itself = this kind descends from itself, so it never dies out
    .help = end the line with a kind that has no `children`

## Winning, and stars

neon-win-takes-bomb-or-life = a win takes a bomb or a lost life, so the star for neither cannot be earned
    .help = count something else
neon-only-bombs-kill = only a bomb can destroy an enemy here, so the star for using none cannot be earned
    .help = turn `gun` on, or add gates
neon-nothing-kills = nothing here does damage, so this level cannot be won
    .help = turn `gun` on, or add gates

## What a condition can name, as in "Collect 2 × coin"

neon-subject-geom = geom
neon-subject-upgrade = upgrade
