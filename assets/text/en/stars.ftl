### What earns a win its second and third stars.

## Survivor

star-half-health = Half health left
star-nine-tenths-health = Nine tenths left

## Platformer

star-all-fruit = All the fruit
# $time is minutes and seconds, such as 1:05.
star-par-time = Within { $time }
star-no-life-lost = No life lost

## Flappy Bird

star-coins = { $count } of { $total } coins

## NeonShooter

star-one-life-lost = One life lost at most
star-no-life-no-bomb = No life lost, no bomb

## Sword-match

# Moves that were not used.
star-moves-to-spare =
    { $count ->
        [one] At least { $count } move to spare
       *[other] At least { $count } moves to spare
    }
star-health-left = { $count } health left
star-elites = Beat { $count } elites
