neon-shooter-title = NeonShooter

## HUD

neon-shooter-hud-wave = Wave { $number }
# When the gun is upgraded.
neon-shooter-gun-up = Gun up!
neon-shooter-extra-life = Extra life!

## Drones

neon-shooter-drones = Drones
neon-shooter-drone-solo = Solo
    .describe = Just you and the gun
neon-shooter-drone-wing = Wing
    .describe = Flies beside you, and fires where you do
neon-shooter-drone-magpie = Magpie
    .describe = Fetches the geoms that you cannot reach
neon-shooter-drone-halo = Halo
    .describe = Circles you, stopping shots and cutting enemies, or shoving them if there is no gun
neon-shooter-drone-lance = Lance
    .describe = Picks off the prize target, and brings you its geom

## Trophies

neon-shooter-trophy-sparks = Sparks fly
    .describe = Destroy 50 enemies in one run
neon-shooter-trophy-horizon = Event horizon
    .describe = Destroy five black holes in one run
neon-shooter-trophy-extra = One more
    .describe = Earn an extra life
neon-shooter-trophy-hunter = Hunter hunted
    .describe = Destroy 200 seekers in one run
neon-shooter-trophy-stayer = Long exposure
    .describe = Last five minutes
neon-shooter-trophy-overload = Overload
    .describe = Score 10,000 in one run
neon-shooter-trophy-peace = Clean hands
    .describe = Destroy 300 enemies in one run of Pacifism
neon-shooter-trophy-charmer = Snake charmer
    .describe = Destroy 15 snakes in one run
neon-shooter-trophy-core = Lights out
    .describe = Destroy the Core

## A team

neon-shooter-team-rule = Share your lives, bombs and multiplier. A lost ship comes back while the team has a life to spare.
    .duel = Each ship has its own lives, bombs and multiplier. The highest score wins.
