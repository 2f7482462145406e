## A day's Pentathlon

pentathlon-title = Pentathlon
pentathlon-calendar = Calendar
pentathlon-start = Start event
pentathlon-practise = Practise
pentathlon-share = Copy result
pentathlon-total = Total
pentathlon-total-so-far =
    { $count ->
        [one] After { $count } event
       *[other] After { $count } events
    }
pentathlon-streak =
    { $count ->
        [0] No streak yet
        [one] { $count } day running
       *[other] { $count } days running
    }
pentathlon-same-for-all = Everyone gets the same five events today, with no purchases. Your rivals are bots, and their marks are real runs.

## The line above that

pentathlon-first-try-counts = Your first try at each event counts. Match one rival for bronze, two for silver, all three for gold.
pentathlon-has-counted = This event has counted. Later tries are practice.
pentathlon-another-day = This is not today's Pentathlon, so every try is practice.
pentathlon-rivals-playing = Your rivals are setting their marks…
pentathlon-finished = Finished, with { $points } points. The next Pentathlon starts at midnight UTC.
pentathlon-finished-bronze = Bronze, with { $points } points! The next Pentathlon starts at midnight UTC.
pentathlon-finished-silver = Silver, with { $points } points! The next Pentathlon starts at midnight UTC.
pentathlon-finished-gold = Gold, with { $points } points! The next Pentathlon starts at midnight UTC.
pentathlon-verifying = Playing your friend's five runs again, to check them…
pentathlon-verified = Verified: your friend scored { $points } points. Start an event to race them.

## The result, as it is pasted in a chat. $medal is an emoji.

pentathlon-chat-title = Pentacade Pentathlon { $date }
pentathlon-chat-total =
    { $streak ->
        [one] { $medal } { $points } points
       *[other] { $medal } { $points } points, { $streak } days running
    }
pentathlon-chat-event = { $medal } { $game } { $points }

## What can go wrong

pentathlon-too-old-to-share = Only the last seven days that you played keep their replays
pentathlon-link-edited = This result is refused: its run of { $game } does not come to what it claims
pentathlon-bad-date = { $date } is not a date from 1970 on; write it as YYYY-MM-DD, such as 2027-03-14

## The calendar

calendar-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
calendar-weekday =
    { $weekday ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[6] Sun
    }
calendar-old-dailies = Old dailies
calendar-streaks = Days running: { $streak } · Longest streak: { $longest }

## The rivals, and others whose runs can be raced or watched

rival-dizzy = Dizzy
    .describe = The random bot. Presses everything, hopes for the best.
rival-scout = Scout
    .describe = The novice bot. A little late, and never discouraged.
rival-vega = Vega
    .describe = The expert bot. Has already thought of that.
runner-you = You
    .describe = The try that counted
runner-your-best = Your best run
    .describe = The record on this level
runner-friend = Friend
    .describe = From the link that you opened
runners-race = Race whom?
runners-watch = Watch whom?
runners-playing = { $name } is playing…
