flappy-title = Flappy Bird

## HUD

flappy-get-ready = Get ready!
# When the bird only just clears a pipe.
flappy-close-call = Close!
flappy-combo = Combo ×{ $count }
flappy-combo-points = Close! +{ $points }
flappy-next-medal = { $medal } at { $score } pipes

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
    .describe = Tiny, with a short, quick flap
flappy-shop-puffin = Puffin
    .describe = Hold to dive, and let go to level out
flappy-shop-owl = Owl
    .describe = Hold to glide
flappy-shop-phoenix = Phoenix
    .describe = Flies on from its first crash

## Trophies

flappy-trophy-fledgling = Fledgling
    .describe = Pass your first pipe
flappy-trophy-ten = Finding your wings
    .describe = Pass 10 pipes in one flight
flappy-trophy-night = Night flight
    .describe = Pass 24 pipes in one flight
flappy-trophy-dawn = Round the clock
    .describe = Pass 48 pipes in one flight
flappy-trophy-wings = Tired wings
    .describe = Flap 150 times in one flight
flappy-trophy-century = Migration
    .describe = Pass 100 pipes in one flight
flappy-trophy-magpie = Magpie
    .describe = Collect 20 coins in one flight
flappy-trophy-course = Homing
    .describe = Finish a course

## Missions

flappy-mission-pipes = Pass { $count } pipes in one flight
flappy-mission-coins = Catch { $count } coins in one flight
flappy-mission-near-misses = Have { $count } near misses in one flight
flappy-mission-finish = Finish a course
flappy-mission-combo = Build a combo of { $count }
flappy-mission-pipes-as-robin = Pass { $count } pipes in one flight as Robin
flappy-mission-propeller = Dodge { $count } propellers in one flight
flappy-mission-no-coins = Pass { $count } pipes before your first coin
flappy-mission-flips = Turn gravity over { $count } times in one flight
flappy-mission-score = Score { $count } in one flight
flappy-mission-clean = Pass { $count } pipes before your first near miss
flappy-mission-gusts = Fly into { $count } winds in one flight
flappy-mission-dives = Dive { $count } times in one flight as Puffin
flappy-mission-airship = Get past the airship in The tunnel
flappy-mission-glides = Glide { $count } times in one flight as Owl
flappy-mission-fish = Dodge { $count } pufferfish in one flight
flappy-mission-adventure = Pass { $count } pipes in Adventure
flappy-mission-pipes-as-puffin = Pass { $count } pipes in one flight as Puffin
flappy-mission-classic = Pass { $count } pipes in Classic
flappy-mission-finish-as-owl = Finish a course as Owl
flappy-mission-rebirth = Crash, and still finish a course, as Phoenix
flappy-mission-whale = Get past the whale in Migration
flappy-mission-icicle = Dodge { $count } icicles in one flight
flappy-mission-robin-combo = Build a combo of { $count } as Robin
flappy-mission-crevasse = Build a combo of { $count } in The crevasse
flappy-mission-roc = Get past the roc
flappy-mission-fireball = Dodge { $count } fireballs in one flight
flappy-mission-pipes-as-phoenix = Pass { $count } pipes in one flight as Phoenix
flappy-mission-dragon = Get past the dragon as Puffin

## A team

flappy-team-rule = A race through one sky: finish, or else score the most.
