"""English opinion words that general lexicons lack or get wrong for reviews.

Model-written. Entries are separated by spaces, "_" joins the words of a phrase, and "|" joins the
choices for one word.
"""

from itertools import product

from .. import WordClasses


def entries(text: str) -> list[str]:
    slots = ([slot.split("|") for slot in entry.split("_")] for entry in text.split())
    return [" ".join(words) for choices in slots for words in product(*choices)]


_STRONG_PRAISE = """amazing awesome excellent fantastic wonderful perfect perfectly outstanding
superb brilliant incredible phenomenal fabulous exceptional gorgeous stunning terrific flawless best
love loved loves adore adored adores magnificent spectacular sublime divine exquisite impeccable
marvellous marvelous masterpiece scrumptious heavenly stellar unbeatable greatest
out_of_this_world to_die_for top_notch top_-_notch blown_away first_rate first_-_rate"""

_PRAISE = """good great nice like liked likes enjoy enjoyed recommend recommended recommends tasty
yummy yum flavorful flavourful flavorsome juicy crispy crunchy creamy fluffy moist savory savoury
hearty appetizing appetising zesty succulent tender fresh fresher freshest aromatic fragrant delish
refreshing filling homemade authentic crisp airy cosy cozy comfy roomy spacious spotless tidy
relaxing relaxed soothing homey quaint welcoming accommodating accomodating attentive professional
polite courteous knowledgable hospitable personable caring kind quick quicker quickest quickly
speedy snappy zippy prompt timely responsive smooth seamless seamlessly intuitive straightforward
simple easily lightweight portable compact sleek slim stylish sturdy solid durable rugged accurate
functional practical versatile handy adjustable breathable absorbent supportive snug flattering
silent quiet quieter vivid vibrant unique original special interesting gripping riveting compelling
absorbing thrilling hilarious funny witty moving touching heartwarming believable informative
insightful thorough inventive extensive varied diverse generous plentiful inexpensive affordable
reasonable reasonably bargain worthwhile decent favourite favorite tastier nicer nicest happiest
smoother sharper sturdier softer sweeter safer loving liking enjoying appreciated well addictive
rocks fave a_steal thrilled plenty consistent secure well_worth spot_on on_point on_time
above_average user_friendly user_-_friendly straight_forward top_of_the_line like_a_charm
like_a_glove like_a_dream like_a_champ thumbs_up five_stars 5_stars must_have must_-_have must_try
page_turner page_-_turner mouth_watering mouth_-_watering mouthwatering long_lasting long_-_lasting
as_advertised as_described up_to_par pristine walkable obliging approachable organised organized
glides punchy immersive luscious velvety silky buttery moreish cushioned unputdownable enthralling
suspenseful relatable likeable nuanced atmospheric keeper unobtrusive customizable customisable
surpassed unrivalled above_and_beyond the_extra_mile at_ease second_to_none worth_every_penny
worth_the_money a_breeze crystal_clear razor_sharp rock_solid as_promised ahead_of_schedule
hold|holds|held|holding_up hit|hits_the_spot do|does|did_the_job|trick out_of_his|her|their_way
know|knows|knew_his|her|their_stuff"""

_STRONG_BLAME = """terrible horrible awful worst dreadful atrocious disgusting horrendous abysmal
appalling pathetic useless worthless hate hated hates garbage rubbish trash junk crap inedible
unusable unwatchable unreadable nightmare disaster revolting vile filthy horrid unbearable scam"""

_BLAME = """bad poor tinny muffled soggy oily greasy watery mushy rubbery chewy gritty gristly
stringy stale bland tasteless flavorless flavourless undercooked overcooked overdone underdone burnt
salty unappetizing unseasoned rancid moldy mouldy lukewarm skimpy meager meagre pricy pricey
overpriced subpar meh unimpressive underwhelming underwhelmed uninspired uninspiring forgettable
unremarkable predictable formulaic clichéd cliched contrived wooden unfunny unconvincing
uninteresting inattentive unprofessional unapologetic snooty snotty dismissive understaffed cramped
dingy grubby musty stuffy smelly drafty dated outdated shabby stained lumpy threadbare laggy glitchy
buggy unresponsive unintuitive clunky fiddly finicky wobbly wobbles wobble wobbled rattles rattled
squeaks squeaky creaks creaky flickers flickered overheats overheated overheating lags lagged jams
jammed stutters disconnects drains drained leaked leaky rusted rusts rusty peeled peeling frayed
ripped tore shrank shrunk faded fades snapped chipped dented warped melted itchy scratchy baggy
plasticky chintzy cheaply grainy pixelated dim inaccurate missing lacking sloppy iffy bummer letdown
ripoff yuck yucky wasted disliked dislikes regretted sucked avoid unusable heavy thin overkill
messed_up screwed_up waste_of waste_your waste_my came_off broke_down gave_out rip_off rip_-_off
ripped_off let_down below_average sub_par sub_-_par over_priced over_-_priced over_cooked
under_cooked over_rated luke_warm dried_out watered_down washed_out run_down run_-_down stay_away
thumbs_down non_existent non_-_existent nonexistent hit_or_miss hit_and_miss out_of_date
to_be_desired one_star 1_star overcrowded congealed wilted curdled gloopy gluey chalky leathery
cloying oversalted undrinkable reheated soulless tatty grimy scruffy unwashed damp dank mildew mould
bedbugs cockroaches roaches rickety lopsided misshapen scuffed shattered splintered unravelled
unravels pilled pilling bobbled frays fraying chafes chafing pinches itches stings reeks reeked
squeaked rattling crackles crackling crackly hisses stalled buffering disconnecting glitching
malfunctions malfunctioned clogging smears clumps clumpy cakey slippery patchy spammy cluttered
overcomplicated ignored ignores overcharged overbooked misplaced mishandled rushed pushy surly
patronizing patronising disorganised unwelcoming rudely extortionate overlong plodding rambling
preachy corny cringeworthy cringey cringy stilted unlikeable unlikable anticlimactic derivative
overhyped miscast wordy typos overpowering unhygienic unsanitary counterfeit spoilt dealbreaker
lacklustre naff dodgy janky wonky an_arm_and_a_leg cuts_out cutting_out drops_out dropping_out
felt_flat seen_better_days paper_thin a_joke a_pain fall|falls|fell|falling_apart|off|flat|short
come|comes|came|coming_apart|undone|loose take|takes|took|taking_forever|ages
wear|wears|wore|worn_out run|runs|ran_out cost|costs_a_fortune dig|digs|dug_into never_came|showed
hours|days|weeks|minutes_late burns|burned|burnt_out out_of_order all_over_the_place forgot
fed_up sick_and_tired"""

_NEUTRAL = "ok okay average alright so_-_so so_so ordinary passable standard"

# General lexicons list these, but in reviews they mostly name or describe.
_NOT_OPINIONS = """work works worked working enough right top lead leads led support supports
supported available free fried dark grill grilled smoke smoked desert dessert lemon jerk sour tart
plot fiction mystery monster villain killer murder death die kill killed evil crime horror drama
conflict war enemy vice shark toll tank tanks hang hung break cloud wild strange odd kindly please
thank welcome wow promise promised like_to well_as whoa hell fat critic critics criticism limit
limits object symptoms cancer virus pan pans rough raw sharply gold golden silver modern classic
alarm alarms punch bash buzz buzzing echo hum trap smart_speaker smart_home smart_tv smart_watch
smart_plug refund refunded refunds single multiple bottom back front at_best at_worst best_buy
dim_sum drunken fast_food hot_dog hard_drive hard_disk hard_drives ice_cold pro pros con cons
intense complex sweetheart patient ready clear_up variety helped significant sufficient fairly
pretty_much as_well even_though good_for_you happy_hour sweet_potato sweet_and_sour sweet_tea
comfort_food fine_dining solid_state smart_phone noise_cancelling noise_canceling rival split
unexpected unexpectedly unusual unusually extravagant sin sinful decadent crazy insane insanely
ridiculously seriously honestly frankly luckily fortunately thankfully unfortunately sadly doubt
wonder fans afford win won guarantee trust honest sorry afraid miss missed fall falls fell lose
loses dust stain sink hole dive joke_about cave strike blow bump bumped rip tingle twist twists
special_effects in_spite"""

WORD_CLASSES: WordClasses = {
    "strong_praise": entries(_STRONG_PRAISE),
    "praise": entries(_PRAISE),
    "strong_blame": entries(_STRONG_BLAME),
    "blame": entries(_BLAME),
    "neutral_opinion": entries(_NEUTRAL),
    "not_opinion": entries(_NOT_OPINIONS),
    # They are opinions only of some topics: "long battery life", "long wait".
    "much": entries(
        """long longer high higher big bigger large larger huge enormous massive wide steep hefty
        endless"""
    ),
    "little": entries("short shorter low lower small smaller tiny minimal narrow cheap cheaper"),
}
