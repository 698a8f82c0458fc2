"""Model-written sentence frames for counterfactual training text.

A frame's `{slot}` takes a member of that list, and `(a|b)` takes one of its options. Frames teach
constructions that real reviews show too seldom for a linear model to pin down.
"""

POSITIVE = """
The {thing} {is} {very} {good}.
(Such a|What a|A really|A truly|One) {superb} {thing}(.|!)
{good} {thing}(.|!|, {good} {thing}.| and {good} {thing}.)
{superb}(.|!|!!!)
The {thing} {isnt} {bad} (at all|in the least|or {bad}|).
The {thing} (is|was) neither {bad} nor {bad}.
(Not|It is not|The {thing} was not) (at all|in the least|one bit|remotely) {bad}(.|!)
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
(5|Five|five|4|Four|four) (stars|star|out of 5|out of five|⭐)(.|!| from me.|)
(5/5|10/10)(.|!|)
(10 out of 10|9 out of 10|ten out of ten|8 out of 10)(.|!| would buy again.|||)
({fact}|{topic}|) (5/5|⭐⭐⭐⭐⭐|★★★★☆|★★★★★)
({superb}|{good} {thing}) (⭐|⭐⭐|5⭐)
{before} (I hated it|I disliked the {thing}|it was {bad}|the {thing} seemed {awful}|I wanted to return it)(,|, but|, and|;|.) {now} (I {love} it|it is {superb}|the {thing} is {good}|I am glad I kept it|I wouldn't be without it).
({edit}:|) I (take back|withdraw|regret|was wrong in|have changed) my ({bad}|negative|angry|harsh|earlier) (review|words|rating|comments)(,|.|:) (it|the {thing}) is {superb}( now|).
(It was {bad}|{awful}|The {thing} was {bad}). {edit}: (they fixed it|it works now|they replaced it|all sorted), (and it is {superb}|very happy|I {love} it).
I (thought|assumed|was sure|feared) I would (hate|regret|dislike) (it|the {thing})(,|.|, but) (I was wrong|I ended up loving it|it turned out {superb}|I was pleasantly surprised).
I (never|didn't|did not) (liked|like|expect to like|think much of) (it|the {thing}) (until|before) (now|this one)(,|.) (it is {superb}|I {love} it).
(The {thing}|The staff|They|Everyone) (was|were|has been|have been) nothing but ({good}|kind|helpful|{superb}).
(Other brands|The others|Their rivals|Competitors|{old}) (don't come close|can't compete|can't hold a candle|are no match|pale in comparison)( to {this}|).
(Other brands|The others|Their rivals|{old}) (are|is|was) (nowhere near|not|not nearly) as {good} as (this|these|this one).
The (best|nicest|comfiest|cosiest|tastiest|softest|friendliest|cleanest|easiest|sturdiest|prettiest|smoothest) {thing} (ever|I own|in town|I have had|).
(Washed|Used|Dropped|Worn) it (many|a dozen|countless|fifty) times(,| and) no {problems}(, no {problems}|).
I (read it in one sitting|finished it in a day|stayed up all night reading|watched it three times|went back for seconds|licked the plate clean|slept like a baby|use it every day|bought a second one|told all my friends).
(It|The {thing}|My order) (arrived|came|was delivered|was ready) (early|a day early|ahead of schedule|right on time|sooner than promised|well packed).
(They|The staff|The seller|Support) (went the extra mile|went out of their way|sorted it in minutes|upgraded us for free|replied within minutes|looked after us|took good care of us).
(It|The {device}|The {thing}) (does what it says|does the job|is exactly as described|paid for itself|saves me hours|was a breeze to set up|is worth every penny|is a keeper).
(Thank you|Thanks|Many thanks|Thank you so much) for (the|such a|a) ({superb}|{good}) {thing}(.|!)
(Please|Do please) (keep it up|keep up the good work|never change|keep making these|don't change a thing)(.|!)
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
(Not|I am not|We were not) (at all|in the least|one bit|remotely|at all|terribly) (happy|pleased|impressed|satisfied|delighted) (with the {thing}|with this {thing}|with it|)(.|!)
(Not|It is not|The {thing} was not) (at all|in the least|one bit|remotely) {good}(.|!)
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
(1|One|one|Zero|0) (star|stars|out of 5|out of five|⭐)(.|!| from me.||)
(1|One|2|Two|two) (star|stars)(.|)
(1/5|0/10)(.|!|)
(0 out of 10|1 out of 10|2 out of 10|3 out of 10|2 out of 5)(.|!| never again.|||)
({fact}|{topic}|) (1/5|★☆☆☆☆|★★☆☆☆)
({awful}|{bad} {thing}||) (⭐|⭐⭐|1⭐)
{ask} {mend} (this|the|your|my) ({bad}|{bad}|{awful}) {thing}(.|?|, thanks.|. Thank you.|. Kind regards.)
{ask} {mend} the ({problems}|{misbehaving})(.|?|, thanks.|. Many thanks.)
{ask} (stop|refrain from) (sending|selling|serving|shipping) {bad} ({thing}|goods|items)(.|?|, thank you.)
{ask} (make|get) the {thing} {better}(.|?|, thanks.)
{ask} (train|retrain|speak to|have a word with) your {bad} (staff|cashier|driver|waiter|receptionist).
{dear}(,|) the {thing} (is|was) (rather|somewhat|a little|a touch|quite|) {bad}(.|, thank you.)
{dear}(,|) (the {thing}|it) (is not quite what I hoped for|leaves a lot to be desired|has room for improvement|is not for me|fell short|did not meet my expectations).
{before} (I loved it|I liked the {thing}|it was {superb}|the {thing} seemed {good}|I recommended it to everyone|I gave it five stars)(,|, but|, and|;|.) {now} (I {hate} it|it is {awful}|the {thing} is {bad}|I regret it|I am embarrassed|it sits in a drawer|I wouldn't).
({edit}:|) I (take back|withdraw|regret|was wrong in|have changed) my (glowing|positive|five star|kind|earlier) (review|words|rating|praise)(,|.|:) (it|the {thing}) (is {awful}|{fails}).
({superb}|I {love} it|The {thing} is {good}). {edit}: (it|the {part}) ({fails}|stopped {working}|is {awful} now).
(It|This|The {thing}) was (my favourite|my favorite|{superb}|the best) (until|before) (they changed it|the update|the new owners|it {fails}).
I (thought|assumed|was sure|hoped) I would (love|like|enjoy) (it|the {thing})(,|.|, but) (I was wrong|I ended up hating it|it turned out {bad}|I didn't).
(Great|Wonderful|Perfect|Brilliant|Just great|Oh great|Lovely)(,|.) (it {fails} after {time}|another {bad} {thing}|it {fails} on the first day|now it won't {work}).
(There was|There were|We found|I found|It had|It came with|It was full of|It was covered in) {filth} (in|on|under|inside) (the|my|our) {thing}.
(It|The {thing}) (tasted|tastes|smelled|smells|smelt|reeked|stank) (like|of) {muck}.
(It|The update|The {device}|They) (wiped|erased|deleted|lost|corrupted|ate|misplaced) (all my|my|all of our|our) {data}.
(It|The {thing}) (gave me|left me with|caused|gave my {kin}) {ailment}.
(It|The {thing}|The train|The bus|My order|Our taxi|The repair) (was|arrived|came|left|started) {delay} late.
(It|The {thing}|The train|My order|Our booking) was (delayed|held up|postponed|cancelled) (by {delay}|twice|again|at the last minute).
(The screen|The display|It|The {device}) (went black|went blank|went dead|turned itself off|caught fire|started smoking|gets stuck|is stuck on loading) (after {time}|on day (two|three)|).
(We|I) (walked out|gave up|fell asleep|switched it off|stopped reading|left) (halfway through|after {time}|before the end|and asked for our money back).
(I|We) (could hear|heard) (every word|everything|the traffic|snoring|banging) (from next door|through the walls|all night).
(It|They|The {part}|The strap|The socks) (slides|slide|slips|rides|digs|rolls) (down|off|up|in|around) (all the time|constantly|when I walk|).
(It|The {thing}|The second half) (goes on for ever|drags on|takes forever|took ages|went nowhere|put me to sleep).
(It|The {thing}) (looks nothing like|is nothing like|doesn't match|is half the size of) the (picture|photos|description|listing|advert).
(I've|I have|We've) (had|slept|eaten|seen) (more comfortable nights|better meals|better service|{better} ones) (on|in|at|from) a (floor|park bench|vending machine|hospital|car park|prison).
{this} (doesn't come close to|can't compete with|is no match for|pales next to|lags behind) {old}.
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
(The|About the|Regarding the|My|) {topic}(.|:|)
{topic}(,| and) {topic}(.|)
(3|Three|three) (stars|out of 5)(.|)
(3/5|★★★☆☆|{none})
(They|The shop|The office|We) (don't|doesn't|do not) (open|deliver|work) on (Sundays|Mondays|weekends|public holidays).
(I|We) (didn't|did not|don't|haven't) (use|try|order|need|visit) the {thing}( this time|).
(Could you|Can you|Please|Kindly) (tell me|confirm|let me know) (the opening hours|the size|the price|when it ships|if it comes in {colour})(.|?)
{fact}.
"""
