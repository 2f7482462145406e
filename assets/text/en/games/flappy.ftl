flappy-title = Flappy Bird

## HUD

flappy-get-ready = Get ready!
# When the bird only just clears a pipe.
flappy-close-call = Close!
flappy-next-medal = { $medal } at { $score }

## Medals

flappy-medals = Medals
flappy-medal-bronze = Bronze
flappy-medal-silver = Silver
flappy-medal-gold = Gold
flappy-medal-platinum = Platinum
flappy-medal-pipes =
    { $count ->
        [one] { $count } pipe
       *[other] { $count } pipes
    }

## Shop

flappy-shop-bird = Pip
    .describe = The first to try the pipes
flappy-shop-robin = Robin
    .describe = Up before the sun
flappy-shop-puffin = Puffin
    .describe = A long way from the sea
flappy-shop-owl = Owl
    .describe = Waits all day for night to fall
flappy-shop-phoenix = Phoenix
    .describe = Used to starting again

## Trophies

flappy-trophy-fledgling = Fledgling
    .describe = Pass your first pipe
flappy-trophy-ten = Finding your wings
    .describe = Pass 10 pipes in one flight
flappy-trophy-night = Night flight
    .describe = Pass 24 pipes, and see the town light up
flappy-trophy-dawn = Round the clock
    .describe = Pass 48 pipes, and see the sun again
flappy-trophy-wings = Tired wings
    .describe = Flap 150 times in one flight
flappy-trophy-century = Migration
    .describe = Pass 100 pipes in one flight
flappy-trophy-magpie = Magpie
    .describe = Collect 20 coins in one flight
flappy-trophy-course = Homing
    .describe = Finish a course
