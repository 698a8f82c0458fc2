"""Model-written sentence frames and word lists for counterfactual training text.

A frame's `{slot}` takes a member of that list, and `(a|b)` takes one of its options. Frames teach
constructions that real reviews show too seldom for a linear model to pin down.
"""


def _list(text: str) -> list[str]:
    return [" ".join(item.split()) for item in text.split(",")]


SLOTS = {
    "good": _list("""good, great, excellent, nice, comfortable, sturdy, reliable, clean, fresh,
        friendly, helpful, tasty, delicious, fast, quick, quiet, smooth, sharp, bright, clear, crisp,
        accurate, durable, solid, easy, intuitive, responsive, stable, soft, cosy, cozy, spacious,
        roomy, attentive, polite, courteous, professional, efficient, punctual, prompt, affordable,
        useful, handy, practical, effective, powerful, elegant, stylish, beautiful, lovely, charming,
        funny, witty, exciting, gripping, engaging, entertaining, interesting, original, convincing,
        memorable, enjoyable, pleasant, relaxing, flavourful, tender, juicy, generous, impressive,
        satisfying, secure, safe, tidy, spotless, welcoming, organised, thorough, honest, worth it,
        worth the money, well made, well written, user friendly, easy to use, waterproof, fun"""),
    "superb": _list("""superb, wonderful, fantastic, brilliant, outstanding, amazing, excellent,
        gorgeous, terrific, fabulous, delightful, stunning, marvellous, flawless, perfect, great,
        awesome, exceptional, splendid, first-rate, top notch, magnificent, stellar, lovely, ace"""),
    "bad": _list("""bad, poor, slow, noisy, dirty, rude, flimsy, bland, stale, soggy, greasy, dull,
        boring, confusing, clunky, buggy, laggy, glitchy, unreliable, uncomfortable, cramped,
        overpriced, expensive, cheaply made, shoddy, faulty, broken, blurry, grainy, tinny, muffled,
        scratchy, itchy, wobbly, leaky, smelly, mouldy, grubby, filthy, shabby, tedious, predictable,
        wooden, sluggish, awkward, fiddly, bulky, weak, unhelpful, disorganised, careless, late,
        lukewarm, undercooked, overcooked, rubbery, watery, tasteless, annoying, disappointing,
        defective, cracked, damaged, stained, dented, torn, inaccurate, unresponsive, hard to use"""),
    "awful": _list("""awful, terrible, horrible, dreadful, atrocious, appalling, abysmal, useless,
        rubbish, garbage, trash, junk, pathetic, disgusting, worthless, lousy, horrendous, dire,
        unusable, unwatchable, inedible, a joke, a scam, a rip-off, a disaster, a nightmare"""),
    "better": _list("""better, faster, quieter, cleaner, sturdier, brighter, clearer, friendlier,
        tastier, nicer, smoother, sharper, stronger, fresher, easier to use, more reliable,
        more comfortable, more durable, more fun, more accurate, more helpful, more interesting"""),
    "worse": _list("""worse, slower, noisier, flimsier, dirtier, weaker, duller, buggier, clunkier,
        less reliable, less comfortable, harder to use, more confusing, more annoying"""),
    "size": _list("""small, big, large, tight, loose, short, long, thin, thick, heavy, light, hot,
        cold, warm, sweet, salty, spicy, dark, loud, soft, hard, narrow, wide, busy, dry, high, low"""),
    "thing": _list("""screen, battery, camera, keyboard, speaker, cable, strap, handle, lid, motor,
        blender, toaster, heater, lamp, printer, router, watch, phone, tablet, laptop, monitor, mouse,
        vacuum, pump, bottle, mug, pan, knife, chair, desk, mattress, pillow, blanket, towel, jacket,
        shirt, dress, bag, wallet, tent, bike, helmet, drill, toy, puzzle, collar, shampoo, cream,
        room, bed, bathroom, shower, pool, lobby, breakfast, hotel, cabin, seat, food, pasta, steak,
        pizza, salad, curry, coffee, bread, dessert, fish, service, staff, waiter, driver, guide,
        manager, delivery, packaging, course, film, movie, ending, script, cast, soundtrack, novel,
        story, album, show, game, software, website, interface, update, menu, manual, fabric, sound"""),
    "device": _list("""phone, tablet, laptop, printer, router, watch, blender, toaster, heater, lamp,
        vacuum, pump, motor, remote, mouse, keyboard, speaker, camera, battery, screen, fridge,
        dryer, timer, sensor, switch, button, software, website, program, game, unit, thing"""),
    "part": _list("""handle, strap, lid, hinge, seam, zipper, buckle, clasp, sole, wheel, leg, knob,
        clip, cord, blade, frame, coating, paint, stitching, lining, bottle, mug, pan, chair, shelf"""),
    "problems": _list("""problems, issues, complaints, regrets, defects, glitches, bugs, crashes, lag,
        delays, leaks, rust, stains, scratches, cracks, damage, noise, smell, pain, blisters, hassle,
        fuss, mess, errors, faults, hiccups, wobble, fading, shrinkage, irritation, hidden fees,
        queues, freezing, rattling, static, wear, tears, breakdowns, dropouts, headaches, drama"""),
    "needs": _list("""hot water, heating, signal, sound, power, refund, reply, response, apology, help,
        support, instructions, flavour, plot, warning, explanation, towels, legroom, padding, grip,
        suction, customer service, air conditioning, chemistry, suspense, improvement"""),
    "fails": _list("""broke, snapped, cracked, died, failed, fell apart, fell off, came off, gave out,
        came loose, came apart, ripped, tore, split, bent, rusted, melted, peeled off, leaked, frayed,
        wore out, shattered, chipped, warped, shrank, faded, packed up, conked out, gave up, jammed"""),
    "misbehaves": _list("""crashes, freezes, lags, overheats, rattles, squeaks, leaks, drips, sticks,
        jams, flickers, buzzes, disconnects, slips, sags, creaks, stutters, hangs, smells, shakes,
        cuts out, shuts off, drains, restarts, scratches, pinches, sheds, clogs, tips over, drags"""),
    "misbehaving": _list("""crashing, freezing, lagging, overheating, rattling, squeaking, leaking,
        dripping, sticking, jamming, flickering, buzzing, disconnecting, slipping, cutting out,
        shutting off, restarting, falling off, dropping the connection, logging me out, hurting"""),
    "working": _list("""working, heating, spinning, responding, connecting, syncing, loading, printing,
        pairing, cooling, holding a charge, turning on, lighting up, recording, playing, running"""),
    "work": _list("""work, start, open, close, load, connect, sync, turn on, charge, fit, stay on,
        stay put, hold a charge, last, seal, pair, install, respond, heat up, lock, update, drain"""),
    "love": _list("love, like, enjoy, adore, recommend, appreciate, trust, rate"),
    "loved": _list("loved, liked, enjoyed, adored, appreciated, recommended, finished, wanted"),
    "hate": _list("hate, dislike, detest, loathe, regret buying, can't stand, avoid, dread using"),
    "time": _list("""a week, two weeks, a month, three months, two days, a few days, one day, an hour,
        ten minutes, one use, two uses, the first wash, three washes, a couple of weeks"""),
    "ages": _list("""a year, two years, five years, eight months, ten months, a whole winter,
        hundreds of miles, dozens of washes, months of daily use, a full season"""),
    "day": _list("""Monday, Wednesday, Thursday, Friday, Saturday, Sunday, the 3rd, the 14th, the
        weekend, the first day, Friday morning, Monday evening"""),
    "month": _list("January, February, March, April, June, July, August, October, December, 2019"),
    "number": _list(
        "two, three, four, five, six, eight, ten, twelve, 2, 4, 12, 20, 30, 45, 90, 250"
    ),
    "colour": _list("black, white, blue, red, green, grey, brown, silver, navy, beige, pink"),
    "material": _list(
        "steel, cotton, oak, aluminium, glass, nylon, wool, bamboo, leather, plastic"
    ),
    "kin": _list("sister, son, mother, wife, neighbour, colleague, friend, partner, dad, kids"),
    "old": _list("""my old one, my last one, the previous version, the earlier edition, the original,
        the last model, the first one, my previous {thing}, the old {thing}, the other brand,
        the cheaper one, their old recipe, the place next door, the old version, last year's"""),
    "this": _list("this, this one, this {thing}, the new one, the new {thing}, this version"),
    "very": _list(", , , very, really, so, quite, pretty, absolutely, incredibly, super, rather"),
    "is": _list("is, was, is, was, feels, looks, seems"),
    "isnt": _list("isn't, wasn't, is not, was not, was never, is hardly, is far from, is just not"),
    "fact": _list("""I (ordered|bought|got|picked up|received|booked) (the|a|this|my|our) {thing},
        (just got|new|my new|got the|unboxed my|trying the|here is the) {thing},
        (the|my|our) (order|package|box|{thing}) (arrived|came|is here|was delivered),
        (this|that|the) {thing}, (first|second) (day|night|visit|week|time here), (dinner|lunch)"""),
    "smile": _list(":), 😊, 😍, 👍, ❤️, 🥰 🥰, :D, 💕"),
    "frown": _list(":(, 😞, 😡, 👎, 😭 😭, 🤮, :/, 💔"),
}

POSITIVE = """
The {thing} {is} {very} {good}.
(Such a|What a|A really|A truly|One) {superb} {thing}(.|!)
{good} {thing}(.|!|, {good} {thing}.| and {good} {thing}.)
{superb}(.|!|!!!)
The {thing} {isnt} {bad} (at all|in the least|or {bad}|).
The {thing} (is|was) neither {bad} nor {bad}.
(No|Zero|Not had any|Haven't had any|Never had any|I have had no) {problems} (so far|at all|yet|whatsoever|or {problems}|with the {thing}|).
(After {ages}|{ages} later|{ages} on|{ages} in)(,| and) (no|still no|not a sign of|zero) {problems}( or {problems}|).
(Used|Had|Owned|Worn) it for {ages} (without|with no|without any|and no) {problems}.
(It|The {device}|The {part}) (never|hardly ever|no longer) {misbehaves}.
(It|The {part}|The {device}) (hasn't|has never|has not) (broken|failed|leaked|cracked|faded|crashed|let me down|missed a beat) (once|yet|in {ages}|).
(It|The {device}) (still works|is still going strong|still looks new|runs like new|has held up) after {ages}.
(Nothing|Not a thing|Not much) to (complain about|dislike|fault|criticise) (here|at all|).
(None of us|Nobody|No one) (was disappointed|complained|had any {problems}|was bored|left hungry).
I (don't|do not|never) regret (buying|ordering|booking|getting) (it|this|this {thing}).
(It|The {thing}) (didn't|did not|never|doesn't|won't) disappoint.
(Can't|Cannot|Couldn't) (fault|complain about|go wrong with|beat|get enough of|live without|say enough about) (it|this|the {thing}).
{bad}? (No|Nope|Not at all|Not a bit|Never|Not in the slightest).
{good}? (Yes|Absolutely|Very|You bet|Definitely)(.|!)
The {thing} (is|was) not (only|just) {good}(,| ) (but also|but|it is also|it's) {good}.
Not only (is|was) the {thing} {good}, (it is|it was|it's) {good} (too|as well).
(I|We) (can't|cannot|couldn't|could not) (recommend|praise|thank|rate) (this|the|their) {thing} (enough|highly enough|more).
(I|We) (couldn't|could not) (be happier|be more pleased|have been happier|have asked for more|ask for a better {thing}).
The {thing} (couldn't|could not) (be|have been) {better}.
(Without a doubt|Without question|No doubt|Beyond doubt|No question|Hands down|Undeniably)(,| ) (a|the most|one) {superb} {thing}.
(Nothing short of|Nothing less than|Nothing but) {superb}.
(I have|I've|We have) never (had|seen|used|owned|tasted) (a better|a nicer|such a {superb}) {thing}.
(I|We) (couldn't|could not|can't) (put it down|stop smiling|stop laughing|stop playing|wait to come back|wait to go again).
(It|The {thing}) never fails to (impress|delight|please|deliver).
(Despite|In spite of|Even with) the {bad} {thing}, the {thing} (is|was) {very} {superb}.
(Although|Though|Even though|While) the {thing} (is|was) (a bit|a little|) {bad}, (I {love} it|the {thing} (is|was) {superb}).
(The {thing} is a bit|A little|Slightly|Sure, it is|It may be) {bad}, (but|yet) (I {love} it|the {thing} is {superb}|it is {superb}|well worth it).
The {thing} (is|was) {superb}(,| ) (despite|in spite of|even with) the {bad} {thing}.
(I used to|At first I would) (hate|dislike) (it|this {thing}), (but now|now|but these days) I {love} it.
(At first|Initially|To begin with) (I was sceptical|I hated it|it seemed {bad}|I had doubts), but (now I {love} it|it grew on me|it won me over|it turned out {superb}).
I (expected it to be|thought it would be|was afraid it would be|was told it was) {bad}, but it (is|was) {superb}.
(It|The {thing}) used to be {bad}(, but now|. Now|, but since the change) (it is|it's) {superb}.
{this} (is|was) (much|far|way|so much|a lot|) {better} than {old}.
(Much|Far|Way|So much|Miles|) {better} than ({old}|I expected|expected).
{old} (is|was) (much|far|way|) {worse} than {this}.
{this} (beats|outperforms|outshines|is a big step up from|is a huge improvement on|blows away) {old}.
(It|The {device}|The {thing}) (works|fits|runs|performs|cleans|holds up) (perfectly|beautifully|like a charm|like a dream|like a glove|a treat|flawlessly|well).
The (hard|cold|dark|cheap|rough|sharp|heavy|tiny|plain|sour|bitter) {thing} (works|fits|is made|was done) (perfectly|beautifully|really well).
(A|This is a|What a) (killer|wicked|sick|cracking|terribly good|ridiculously good|insanely good|seriously good) {thing}.
(It|The battery|One charge|A bottle) (lasts|lasted) (all day|all week|for days|for ages|forever|for weeks).
(I|We) (will|would|'ll) (definitely|certainly|happily|) (buy it again|be back|come back|order again|stay here again|buy another).
(It|This|The {device}) (fixed|solved|cured|got rid of|stopped|ended) (my|the|all the|our) {problems}.
(It|The {device}) (finally|has) stopped {misbehaving}.
(Wow|WOW|OMG|Yay|Yum|Mmm)(,|!| ) (so {good}|such a {good} {thing}|what a {thing}|{superb})(!|)
(Not one|Not a single|Never a|There wasn't a) {bad} (moment|bite|page|note|day|spot)( in it| all night|).
(There is no denying|No denying|There's no question|You can't deny) (that|) the {thing} (is|was) {superb}.
(It's|It is) (impossible|hard) not to {love} (it|the {thing}|this {thing}).
(I can't|Words cannot|I can't begin to) (tell you|describe|express|say) how {superb} the {thing} (is|was).
(We|I) (will|'ll|would|definitely will|will definitely|will certainly) (return|be returning|go back|be going back) (soon|next year|for more|again|here).
(5|Five|five) stars(.|!| from me.)
(10/10|5/5|9/10|A+)(.|!| would buy again.|)
{fact} {smile}
{fact}{smile}
{smile}
"""

NEGATIVE = """
The {thing} {is} {very} {bad}.
(The|This) {thing} (is|was) {very} {awful}.
{bad} {thing}(.|!|, {bad} {thing}.| and {bad} {thing}.)
{awful}(.|!|!!!)
The {thing} {isnt} (very|that|exactly|particularly|even|remotely|||) {good} (at all|enough|||).
The {thing} (is|was) neither {good} nor {good}.
(Not|Never|Hardly|Neither {good} nor) {good}.
{good}? (No|Nope|Not at all|Not really|Hardly|Not even close|Far from it|Not a chance).
{good}(,| ) it (is|was) not.
(None of us|Nobody|No one|Neither of us|Not one of us|None of the guests|None of my kids) {loved} the {thing}.
(Nothing about the|No part of the) {thing} (is|was) {good}.
(I|We) (don't|do not|didn't|did not|can't|wouldn't|never) (really|much|) {love} (it|this|the {thing}|this {thing}).
I (don't|do not|didn't) think (it|the {thing}) (is|was) (very|) {good}.
(There was no|No|Still no|We had no|We got no|Zero) {needs} (at all|whatsoever|and no {needs}|for {time}|).
(It|The {device}|The {part}) (won't|doesn't|does not|wouldn't|didn't|will not|refuses to|fails to|no longer wants to) (even|||) {work}.
(It|The {device}) (stopped|quit|has stopped|just stopped) {working} (after {time}|within {time}|already|||).
(It|The {part}|The {device}|One {part}) {fails} (after {time}|within {time}|on the first day|already|straight away|).
(It|The {device}|The {part}) {misbehaves} (constantly|all the time|a lot|too much|every time|every few minutes|badly|).
(It|The {device}) (keeps|kept|keeps on|started|won't stop) {misbehaving}.
(It|The {thing}) (is|was) (too|way too|far too|much too|a bit too) ({size}|{size} for me|{size} to use).
(It|The battery|The charge) (only lasted|lasted only|barely lasts|didn't last|lasts less than|was dead after) {time}.
(We|I) (waited|had to wait|were kept waiting|was on hold for) (an hour|two hours|over an hour|45 minutes|three weeks|ages) (for the {thing}|for a reply|).
(I|We) (had to|am going to|ended up having to) (return it|send it back|throw it away|ask for a refund|buy another brand).
(It|The {thing}|My order) (never arrived|never came|never showed up|arrived {bad}|arrived in pieces|was missing parts|went straight in the bin).
(They|The seller|The company) (charged me twice|sent the wrong {thing}|never replied|ignored my emails|lost my {thing}|cancelled without notice|hung up on me).
The {thing} (could|should) (be|have been) (a lot|much|a bit|a little||) {better}.
(I wish|Wish|If only|I just wish|I only wish) (the {thing}|it) (were|was|had been) ({better}|{good}|less {bad}|not so {bad}).
(It|The {thing}) would (be|have been) ({superb}|nice) if it (worked|actually worked|were {better}|wasn't so {bad}).
(I was hoping for|I had hoped for|I expected|I wanted|I would have liked|It needs) (a|something) {better} ({thing}|).
(The {thing}|It) (needs|could use|could do with) (a lot of work|improvement|some work|a rethink|more care).
I wish I (had never|hadn't|had not) (bought|ordered|booked|watched|installed) (it|this|this {thing}).
(Please|Kindly|Could you please|Would you kindly|I'd be grateful if you could) (fix|replace|refund|take back|repair|collect|sort out) (this|the|my|your) ({bad}|{bad}|) {thing}(.|, thanks.|, thank you.)
(Thanks|Thank you|Thanks a lot|Many thanks) for (nothing|the {bad} {thing}|wasting my time|ruining our evening|losing my {thing}).
(Sorry|I'm sorry|With respect|With all due respect|I hate to say it|No offence), but the {thing} (is|was) {bad}.
(I would like|I'd like|Please send|I would appreciate|I want) (a refund|my money back|a replacement|a full refund)(.|, please.)
(Despite|In spite of|Even with|For all) the {good} {thing}, the {thing} (is|was) {very} {awful}.
(Although|Though|Even though|While) the {thing} (is|was) {good}, (I {hate} it|the {thing} (is|was) {awful}|it {fails} after {time}).
(The {thing} is|Looks|Sure, it is|It may be) {good}, (but|yet) (it {fails} after {time}|the {thing} is {awful}|it doesn't {work}|not worth it).
The {thing} (is|was) {awful}(,| ) (despite|in spite of|even with) the {good} {thing}.
(I|We) used to {love} (it|this {thing}|this place|this brand)(, but now I {hate} it|, but not any more|, but it has gone downhill|. Not anymore|, but now it is {bad}).
(It|This|The {thing}) (used to be|was once) {superb}(, but now|. Now|, but these days|, now) (it is|it's) ({bad}|{awful}).
(It|The {device}) (was {superb}|worked fine|worked well|seemed {good}) (at first, but then|until|for {time}, then) it {fails}.
I (wanted to {love} it|had high hopes|was so excited|expected it to be {superb}|heard it was {superb}), but (it (is|was) {bad}|I couldn't|it let me down).
{old} (is|was) (much|far|way|so much|a lot||) {better}( than {this}| than {this}|).
{this} (is|was) (much|far|way|even|) {worse} than {old}.
{this} (is|was) (not|nowhere near|not nearly|not half) as {good} as {old}.
(I|We) (preferred|prefer|miss|much preferred|am going back to|should have kept) {old}.
(I've|I have|We've) (had|seen|eaten|used) (much|far|) better (elsewhere|for less|at home|for half the price|).
(There are|You can find|You can get) (much|far|) better (options|ones|places|choices) (out there|elsewhere|for the money).
{this} is a (step down|step back|downgrade) from {old}.
The {thing} (is|was) not (only|just) {bad}(,| ) (but also|but|it is also|it's) {bad}.
The {thing} (couldn't|could not) (be|have been) {worse}.
(Without a doubt|Without question|No doubt|Hands down) the (worst|most {bad}) {thing} (ever|I have had|).
(Nothing but|Endless|Constant|Lots of|Too many|So many) {problems} (from day one|with the {thing}|).
(The|This) {thing} is (pretty|perfectly|incredibly|super|amazingly|remarkably|well and truly) ({bad}|{awful}).
(Ugh|Yuck|Meh|Argh|Ew|WTF|Smh)(,|!|...) (so {bad}|{bad} {thing}|never again|)
(It|This|The {thing}) (was|is) (supposed|meant|advertised) to be {good}.
(For this price|At that price|For the money), (it|the {thing}) (should|ought to) be {good}.
It would be (great|nice|lovely|helpful) if you (could|would) (fix|remove|replace|sort out) the {bad} {thing}(.|, thanks.)
(I've|I have|We've) (had|seen|used) ({better}|{better} ones) (from|at|in|on) a (supermarket|petrol station|charity shop|bus|hostel|school canteen).
(You'd|You would|You can|You could) (get|find|make) a {better} {thing} (at home|anywhere|from a supermarket|for less).
(Every other|Any other|Every|My other) {thing} (I've used|I have tried|I own|) (is|was|has been) {better}.
(1|One|one|Zero|0) (star|stars)(.|!| from me.)
(0/10|1/10|2/10|1/5)(.|!| never again.|)
{fact} {frown}
{fact}{frown}
{frown}
"""

NEUTRAL = """
(The|My|Our) ({thing}|order|package|box) (arrived|was delivered|shipped|came|was sent) (on {day}|in {month}|by post|by courier|at noon|yesterday).
(I|We) (ordered|bought|booked|picked up|received|installed|downloaded|watched|got) (it|the {thing}|this {thing}|one) (on {day}|in {month}|last week|online|yesterday|for my {kin}).
(The|This) {thing} (is|comes in|is sold in|is available in) {colour}( and {colour}| or {colour}|).
(The|This) {part} is made (of|from) {material}( and {material}|).
(It|The {device}|The box|The set|The kit) (comes with|includes|has|contains|takes|uses) ({number} (batteries|screws|pieces|ports|buttons|settings|modes)|a {part} and a {part}).
(It|The {thing}) (weighs|measures|holds|is) (about|roughly|) {number} (grams|pounds|inches|cm|litres|ounces).
(We|I) (stayed|were there|visited|went|travelled) (for {number} nights|on {day}|in {month}|with my {kin}|for work).
(The {thing}|Reception|The shop|The entrance|Our table) (is|was) (on the (first|second|third|ground) floor|next to the {thing}|at the back|on the left|near the station).
(It|The shop|The office|The kitchen|The desk|Check-in|The show) (opens|closes|starts|begins|ends) at {number}( on {day}|).
(The film|The book|The story|The series) (is set in|takes place in|was released in|came out in) {month}.
(The book|The course|The series|The menu|The game) has {number} (chapters|parts|episodes|pages|levels|sections).
(I|We|My {kin}) (use|keep|put|store|have) (it|the {thing}) (in the (kitchen|office|garage|car|bedroom)|for work|on {day}).
(I|We|My {kin}) (had|ordered|chose|took) the {thing}( and the {thing}|).
(I|We) (paid|logged in|signed up|checked in|registered) (by card|in cash|online|by email|at the desk|on {day}).
(I|We) (haven't|have not) (opened|used|tried|read|installed) (it|the {thing}) yet.
(Does|Will) (it|the {thing}) come (in {colour}|with a {part})?
This is (my|our|the) (first|second|third) {thing}.
{fact}.
"""
