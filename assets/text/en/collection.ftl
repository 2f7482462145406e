## Shop

shop-upgrades = Upgrades
shop-locked-hero =
    { $description }
    To unlock: { $deed }
shop-refund = Refund all
# In place of a price, when no more can be held.
shop-full = Full
# Of a hero who has a price too.
shop-free-by-deed =
    { $description }
    Or for free: { $deed }

## Money. $signed is $count with its sign, such as "+3".

shop-coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
shop-coins-change =
    { $count ->
        [one] { $signed } coin
       *[other] { $signed } coins
    }
shop-coins-owed =
    { $count ->
        [one] { $count } coin owed: it was spent twice
       *[other] { $count } coins owed: they were spent twice
    }
shop-spirit-stones =
    { $count ->
        [one] { $count } spirit stone
       *[other] { $count } spirit stones
    }
shop-spirit-stones-change =
    { $count ->
        [one] { $signed } spirit stone
       *[other] { $signed } spirit stones
    }
shop-spirit-stones-owed =
    { $count ->
        [one] { $count } spirit stone owed: it was spent twice
       *[other] { $count } spirit stones owed: they were spent twice
    }

## Trophies

trophies-title = Trophies
trophies-page = { $page } of { $pages }

## Journey

journey-chapter = Chapter
journey-page = { $page } of { $pages }
journey-home = Home
journey-all-levels = All levels
journey-world-run = World run
journey-world-run-best = World: { $best }
journey-locked = Win the level before to unlock
# Over the next level to win.
journey-next = Next

## A game's home

home-build = Build
home-build-for = Build for { $price }
home-upgrade = Upgrade
home-upgrade-for = Upgrade for { $price }
home-finished = Finished
home-locked = To open { $level }: { $deed }
