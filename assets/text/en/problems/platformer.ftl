### What can be wrong with a level of the platformer. `.help` says what to do.

## The map

platformer-map-too-wide = the map is wider than the limit of { $limit } tiles
    .help = split the level
platformer-stray-symbol = { $symbol } means nothing in a map
    .help = use `.` air, `#` solid, `=` one-way, `H` ladder, `o` fruit, `C` checkpoint, `P` start, `G` goal, `^` spikes, `v` spikes down, `[` spikes left, `]` spikes right, `I` ice, `<` conveyor left, `>` conveyor right, `%` crumbling, `B` box, `T` trampoline, `F` fan, `K` key, `D` door, `*` crystal, `S` sun block, `M` moon block, `@` pod, `$` secret, `~` false wall, `b` beetle, `f` frog, `u` urchin
platformer-too-many-items = the map has more than the limit of { $limit } fruit, keys, doors and secrets
    .help = remove some
platformer-too-many-creatures = the map has more than the limit of { $limit } creatures
    .help = remove some
platformer-no-start = the map has no `P`
    .help = put a `P` where the hero starts
platformer-second-start = the map has a second `P`
    .help = keep only one

## Things

platformer-crusher-path = a crusher needs a `path` of one place
    .help = give the place that it slams to
platformer-second-boss = this is a second boss
    .help = keep only one, or give each a `phase` of its own
platformer-no-such-phase = no boss has this `phase`, so this never comes
    .help = give it the `phase` of a boss, or none
platformer-blank-sign = this sign says nothing
    .help = give it a `text`
platformer-no-room-for-jet = a jet is a block, and there is no room for one here
    .help = put it on a `#` or a `.` of the map
platformer-outside-map = this is outside the map
    .help = write it as [column, row]

## Winning, and stars

platformer-no-goal = this level has no goal, so it cannot be won
    .help = add a `G` or a `winCondition`, or `"roaming": true` if it is meant for roaming
platformer-win-takes-life = a win takes a lost life, so the star for losing none cannot be earned
    .help = add a `parTime`, which takes that star's place
platformer-ends-before-all-fruit = the run ends at { $count } of the { $total } fruit, so the star for all of them cannot be earned
    .help = raise `value` to { $total }, or remove some fruit
platformer-limit-too-short = this level cannot be won in its limit of { $limit } s
    .help = allow more than { $least } s
platformer-fruit-past-limit = a fruit is too far for the limit of { $limit } s, so its star cannot be earned
    .help = allow more than { $least } s
platformer-par-unused = `parTime` is never used, because this level has no goal
    .help = remove it, or add a goal
platformer-goal-past-par = the goal is too far for `parTime`, so its star cannot be earned
    .help = that takes at least { $least } s, so raise `parTime`
platformer-wait-past-par = `winCondition` takes longer than `parTime`, so its star cannot be earned
    .help = that takes at least { $least } s, so raise `parTime`
platformer-fruit-past-par = a fruit is too far for `parTime`, so no run can earn three stars
    .help = that takes at least { $least } s, so raise `parTime`

## What a condition can name, as in "Collect 2 × coin"

platformer-subject-fruit = Fruit
platformer-subject-key = Key
platformer-subject-beetle = beetle
platformer-subject-frog = frog
platformer-subject-bee = bee
platformer-subject-cannon = cannon
platformer-subject-owl = owl
platformer-subject-queen = queen bee
platformer-subject-bat = bat
platformer-subject-ram = ram
platformer-subject-acorn = golden acorn
