### What can be wrong with a level of the survivor. `.help` says what to do.

## Names

survivor-unknown-enemy = there is no enemy called { $name }
    .help = { $suggestion }
survivor-unknown-weapon = there is no weapon called { $name }
    .help = { $suggestion }
survivor-unknown-passive = there is no passive called { $name }
    .help = { $suggestion }
survivor-unknown-witch = there is no witch called { $name }
    .help = { $suggestion }

## Enemies and waves

survivor-phases-out-of-order = these phases are out of order
    .help = give the highest `below` first
survivor-summons-nothing = this does not say what to summon
    .help = add `enemy`
survivor-wave-ends-before-start = this wave ends before it starts
    .help = raise `until`

survivor-trait-of-no-elite = only an elite has a trait, so this does nothing
    .help = add `"elite": true`

## The land

survivor-land-in-scrolling-sky = a scrolling sky has no land, so this does nothing
    .help = make `sky` `open`

## Weapons

survivor-no-cooldown = this weapon has no time between casts
    .help = add `cooldown`, in seconds
survivor-power-does-not-fit = this power does nothing with this weapon's behaviour
    .help = the schema says which behaviour each power goes with
survivor-no-shots = { $weapon } asks for no shots, but every cast makes at least one
    .help = make `amount` 1 or more
survivor-no-damage = { $weapon } does no damage
    .help = give it a `damage` above 0
survivor-gone-too-soon = { $weapon } does no damage, because it is gone before its first hit
    .help = give it a `duration` of at least { $least }
survivor-too-small = { $weapon } does no damage to anything that is not already touching her
    .help = give it a `size` well above { $least }
survivor-too-slow = { $weapon } does no damage to anything that is not already touching her
    .help = give it a `speed` and a `duration`
# $fault is one of the four whole sentences above, and $help is its help. $level is the weapon's.
survivor-fault-at-level = at level { $level }, { $fault }
    .help = { $help }

## Stars

survivor-win-takes-life = a win takes her life, so the stars for health left cannot be earned
    .help = count something else

## What a condition can name, as in "Collect 2 × coin"

survivor-subject-potion = potion
survivor-subject-magnet = magnet
survivor-subject-bomb = bomb
survivor-subject-coins = coins
survivor-subject-chest = chest
survivor-subject-shrine = shrine
survivor-subject-altar = altar
