## Seats

team-player = Player { $number }
team-left-keys = Left keys
team-right-keys = Right keys
team-mouse = Mouse
team-pad = Pad { $number }
team-corner = Screen corner
team-novice-bot = Novice bot
team-expert-bot = Expert bot

## The lobby

team-together = Together
team-title = Play together
team-title-of = { $game } together
team-join-by-any = To join, press WASD, an arrow key, or a pad’s button
team-join-by-left-keys = To join, press WASD, or a pad’s button
team-join-by-right-keys = To join, press an arrow key, or a pad’s button
team-join-by-pad = To join, press a pad’s button
team-join-by-pointer = That seat is for the mouse or a finger: click it or tap it
team-join = Join
team-add-a-bot = Add a bot
team-skill = Skill
team-leave = Leave
team-remove = Remove { $player }
team-level = Level
team-co-op = Co-op
team-duel = Duel
team-records = Records
team-records-of = { $level }: { $players } players
team-start = Start
team-needs-two = It takes two: a friend or a bot, and you.
team-too-many = { $most ->
    [one] level { $level } is for one player
   *[other] level { $level } is for 1 to { $most } players
}
team-no-duel = { $game } has no duel
team-duel-needs-two = a duel needs at least two players

## In play

team-your-turn = Your turn
team-out = Out
team-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
team-time-left = { $seconds } s to finish
team-pad-lost = { $player } has no pad
team-pad-lost-text = Connect one, and press a button on it to take the seat back. With a bot in the seat, the run sets no record and earns no more.
team-let-a-bot-play = Let a bot play

## Results

team-winner = { $player } wins!
team-time-and-score = { $time } · { $score }
team-tie = A tie!
team-standing-with-bots = { $time } · With a bot, no record is kept

## The party

party-title = Party
party-rule = Five short events, one from each game, new every time. Places earn 10, 6, 3 and 1 points, and the most points take the podium.
party-after = After { $played } of { $events }
party-next-event = Next event
party-podium = To the podium
party-again = Another party
party-table = Table
