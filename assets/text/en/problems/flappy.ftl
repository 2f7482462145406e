### What can be wrong with a level of Flappy Bird. `.help` says what to do.

## Tuning

flappy-gap-too-large = a gap of { $gap } px does not fit between the top and the ground
    .help = make `gap` at most { $most }, or lower `gapMargin`
flappy-gap-too-small = the bird cannot fit through the gap
    .help = make `gap` more than the bird's height of { $height } px
flappy-arc-too-tall = the bird's arc is taller than the gap, so no pair can be passed
    .help = make `gap` more than { $least } px
flappy-pairs-overlap = pairs of pipes would overlap: they are { $spacing } px apart
    .help = raise `scrollSpeed` or `pipeInterval`

## A course

flappy-pair-overlaps = this pair overlaps the one before
    .help = leave at least { $seconds } s between them
flappy-course-gap-too-small = the bird cannot fit through this gap
    .help = leave more than { $height } px of the gap above the ground at { $ground }
flappy-giant-has-one-place = the giant is there from its first place until its last, so with one it never comes
    .help = add a later place

## Stars

flappy-coin-after-the-end = this coin comes after the run has ended, so the star for all the coins cannot be earned
    .help = remove it, or make the run longer
flappy-coin-under-ground = this coin is under the ground, so the star for all the coins cannot be earned
    .help = make `coin` smaller
flappy-ends-before-all-coins = the run ends at { $count } of the { $total } coins, so the star for all of them cannot be earned
    .help = raise `value` to { $total }, or remove some coins

## What a condition can name, as in "Collect 2 × coin"

flappy-subject-coin = coin
