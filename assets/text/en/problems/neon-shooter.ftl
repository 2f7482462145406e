### What can be wrong with a level of NeonShooter. `.help` says what to do.

## The arena and its enemies

neon-arena-too-small = the arena is too small to spawn enemies { $distance } px from the ship
    .help = make it larger, or lower `spawnDistance` in `tuning`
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
