## During a run

# The last line of the briefing.
play-waits-for-you = It starts with your first move
play-tier-rule = { $title }: { $description }
play-no-purchases = Purchases from the shop do not apply in this level
play-counted-try = This try counts. It has no purchases, rewinding or assists.
play-practice-try = This try is practice. Purchases do not apply.
play-ghost-is-a-rival = The ghost is { $name }, a bot
play-ghost-is-a-friend = The ghost is your friend
play-new-best = New best!
play-assisted = Assisted
play-achievement-earned = { $title }: { $description }

## The pause

pause-title = Paused
pause-resume = Resume
# On an upright phone: draws a wide game on its side, or small and the right way up.
pause-turn = Turn the picture

## Before a run is thrown away

confirm-restart-title = Restart?
confirm-restart = This run has lasted { $time }. It ends here, and you keep what it has earned.
confirm-restart-counted = This is the try that counts. It ends here with the points that it has, and the next is practice.
confirm-keep-playing = Keep playing
confirm-replace-title = A run is waiting
confirm-replace = You left { $level } at { $time }. A new run ends that one, and you keep what it has earned.
confirm-new-run = New run

## While an unfinished run is brought back

continuing-progress = Finding your place
continuing-failed = That run cannot be continued: { $cause }

## The results

results-won = Victory!
results-lost = Game over
# The money that the run earned.
results-reward = +{ $amount }
# The score that earns a star.
results-score-goal = Score { $score }
results-goal-progress = { $goal } { $count }/{ $target }
results-event-won = Event complete!
results-event-lost = Event over
# Under an event's points.
results-out-of = points out of { $most }
results-retry = Retry
results-more = More
results-next-level = Next level
results-watch = Watch
results-save-replay = Save replay
results-copy-link = Copy link

## The line under the score. $best is a score or a time.

results-standing-given = Time { $time } · Played with a loadout from the command line, so nothing is kept
results-standing-practice = Time { $time } · This level is still locked, so nothing is kept
results-standing-counted = Score { $score } · Time { $time } · This try counts
results-standing-not-counted = Score { $score } · Time { $time } · Practice
results-standing-assisted = Time { $time } · Assisted, so no record or trophy
results-standing-new-best = Time { $time } · New best!
results-standing-world = The whole world in { $time } · Best { $best }
results-standing-placed = Time { $time } · Place { $place } · Best { $best }
results-standing-unplaced = Time { $time } · Best { $best }
results-standing-no-record = Time { $time } ·{" "}

## Time trials

trial-medals = Medals
trial-gold = Gold
trial-silver = Silver
trial-bronze = Bronze
trial-splits = Splits
# $lag is in seconds, with its sign: how much later than the best run or the ghost.
trial-split-against = { $time } ({ $lag })
trial-world-clock = World { $time }

## Missions

mission-rank = Rank { $rank }
mission-in-briefing = Mission: { $mission }
mission-bar-done = Done!
mission-done = Mission done: { $mission }
mission-done-rank = Rank { $rank }! Mission done: { $mission }

## Watching a replay

# A verb: let the replay run.
viewer-play = Play
# A verb: go on by one tick.
viewer-step = Step
viewer-skip-back = −{ $seconds } s
viewer-skip-forward = +{ $seconds } s
viewer-slower = Slower
viewer-faster = Faster
viewer-race = Race
viewer-gif = GIF
viewer-again = Again
viewer-won = Won
viewer-lost = Lost
viewer-unfinished = Unfinished
viewer-heading = { $level } · { $outcome } · Score { $score }
viewer-position = { $time } / { $length } · tick { $tick } · { $speed }×
viewer-position-assisted = { $time } / { $length } · tick { $tick } · { $speed }× · assisted

## A GIF of the last ten seconds

gif-save = Save GIF
gif-making = Making a GIF
