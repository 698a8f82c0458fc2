"""English opinion words that general lexicons lack or get wrong for reviews.

Model-written. Entries are separated by spaces, and "_" joins the words of a phrase.
"""

from .. import Classes


def _entries(text: str) -> list[str]:
    return [entry.replace("_", " ") for entry in text.split()]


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
like_a_glove like_a_dream like_a_champ holds_up held_up holding_up hold_up thumbs_up five_stars
5_stars must_have must_-_have must_try page_turner page_-_turner mouth_watering mouth_-_watering
mouthwatering long_lasting long_-_lasting hits_the_spot hit_the_spot does_the_job does_the_trick
as_advertised as_described up_to_par"""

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
messed_up screwed_up waste_of waste_your waste_my fell_apart falls_apart falling_apart fall_apart
fell_off falls_off falling_off came_off broke_down wore_out wears_out worn_out gave_out rip_off
rip_-_off ripped_off let_down below_average sub_par sub_-_par over_priced over_-_priced over_cooked
under_cooked over_rated luke_warm dried_out watered_down washed_out run_down run_-_down stay_away
thumbs_down took_forever takes_forever non_existent non_-_existent nonexistent hit_or_miss
hit_and_miss out_of_date to_be_desired one_star 1_star"""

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
loses dust stain sink hole dive joke_about cave strike blow bump bumped rip tingle"""

WORD_CLASSES: Classes = {
    "strong_praise": _entries(_STRONG_PRAISE),
    "praise": _entries(_PRAISE),
    "strong_blame": _entries(_STRONG_BLAME),
    "blame": _entries(_BLAME),
    "neutral_opinion": _entries(_NEUTRAL),
    "not_opinion": _entries(_NOT_OPINIONS),
    # Their sign depends on the topic: "long battery life", "long wait".
    "much": _entries(
        """long longer high higher big bigger large larger huge enormous massive wide steep hefty
        endless"""
    ),
    "little": _entries("short shorter low lower small smaller tiny minimal narrow cheap cheaper"),
    "less_is_better": _entries(
        """price cost fee bill charge rate wait line queue delay lag latency noise weight footprint
        consumption crowd commute walk time calorie fat sugar tax markup boot startup adapter"""
    ),
    "more_is_better": _entries(
        """life battery quality portion serving selection menu list variety choice range room space
        screen display resolution capacity storage memory speed performance value warranty bed
        keyboard pocket cord cable volume signal pressure material plastic fabric"""
    ),
}
