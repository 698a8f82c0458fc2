"""What the opinion rules need to know of English."""

from .. import DepClasses, NamingRules, TagClasses, WordClasses
from . import opinion_words
from .scope import COMPARATIVES

_BE = "am is are was were be been being 's"

WORD_CLASSES: WordClasses = {
    **opinion_words.WORD_CLASSES,
    "copula": f"{_BE} seem seems seemed become became get gets got remain remains".split(),
    "light_verb": f"{_BE} has have had having do does did very so too really quite just".split(),
    # With no noun for a topic, these verbs name one: "it looks great", "easy to clean".
    "topic_verb": """look looks looked feel feels felt taste tastes tasted smell smells smelled
    sound sounds sounded fit fits work works worked working run runs ran perform performs performed
    use install installed set setup navigate carry clean assemble operate read handle handles boot
    boots load loads start starts charge charges ship ships shipped arrived delivered priced built
    designed made written acted served cooked prepared presented packaged decorated type""".split(),
    # The object is what is judged, even when the subject is a noun: "my son loves the game".
    "judges_object": """like likes liked liking love loves loved loving adore adores adored enjoy
    enjoys enjoyed enjoying recommend recommends recommended hate hates hated dislike dislikes
    disliked prefer prefers preferred appreciate appreciated admire admired avoid regret regretted
    try skip loathe loathed despise detest praise praised""".split(),
    # Said of the reviewer; the topic follows a preposition: "happy with the lens".
    "feeling": """happy happier pleased satisfied impressed delighted thrilled amazed glad excited
    disappointed unhappy dissatisfied annoyed frustrated upset bored tired unimpressed underwhelmed
    disgusted addicted fond fed sick""".split(),
    "topic_preposition": "with about of by at in on".split(),
    "judges_what_follows": """shame pity problem problems issue issues complaint complaints trouble
    bothered annoyed unhappy disappointed""".split(),
    "person": """i we you he she me us him her my our everyone everybody anyone nobody none people
    husband wife son daughter kid kids friend friends family mom dad""".split(),
    "relative_pronoun": "which that who".split(),
    # They can be a topic, but never give it its name.
    "vague_topic": """it this that these those they them thing things one ones stuff everything
    something anything nothing all both each other others lot lots bit way kind sort type part time
    times job idea choice point reason deal side fact terms rest none some any many much more
    most""".split(),
    # They stand for the thing reviewed as a whole, or for no part of it.
    "unnamed_topic": """product products item items purchase purchases buy unit units review reviews
    star stars people person minute minutes hour hours day days week weeks month months year
    years guy guys addition""".split(),
    # "Sound quality" is grouped under "sound".
    "name_suffix": ["quality", "life"],
    "named_in_compound": "time times part type point side hour hours".split(),
    "partitive": """lot lots kind kinds sort type types piece pieces pair set bottle glass cup bowl
    plate slice bit all most some none one each both any rest array assortment neither
    either""".split(),
    "partitive_link": ["of"],
    # "Hassle-free" is praise.
    "cancels": ["free", "proof", "resistant"],
    "makes_polite": ["would", "'d"],
    # Adjectives that point or count, and so are no part of a topic.
    "not_in_topic": """other new old first last next only whole entire own same overall actual many
    few several more most less such little big main various different real usual second extra
    very particular current previous certain additional""".split(),
    # Before a noun, these are possessives that lost their apostrophe: "my dogs claim".
    "possessor": """dogs cats pets puppys pups kittens kittys animals vets doctors babys childs kids
    sons daughters wifes husbands mothers moms mums fathers dads sisters brothers friends familys
    neighbors neighbours persons peoples everyones someones customers users owners drivers authors
    companys hotels restaurants stores airlines apps phones devices products cameras todays
    """.split(),
    "opinion_as_verb": "like likes rocks".split(),
    "opinion_as_adverb": ["well"],
    "opinion_as_adjective": """kind pretty super clean clear fine cool fair special original
    standard moving touching filling secure sound light smart warm top ideal mean plain dim
    compact""".split(),
    # Before a noun they say what sort of thing it is: "hard case", "cold drinks".
    "opinion_as_predicate": """dead hard cold hot dry sweet thin heavy loose plain wooden bitter
    standard average missing frozen melted stained ripped faded tough rich flat blind""".split(),
    "intensifier": """very really so extremely incredibly absolutely totally super highly truly
    utterly completely amazingly exceptionally insanely ridiculously seriously terribly awfully
    unbelievably remarkably especially most such way definitely""".split(),
    "downtoner": """somewhat slightly bit little fairly rather kinda mildly relatively pretty quite
    tad reasonably""".split(),
    "excess": ["too", "overly"],
    "quantity": "much many often long little easily quickly".split(),
    "sufficiency": ["enough"],
    # Advice, at the start of a sentence: "Try the lamb".
    "advises_for": ["try"],
    "advises_against": ["skip"],
    "before_advice": ["", "definitely", "must", "should", "please", "but", "just"],
    "speaker": ["i", "we"],
    "clitic": ["n't", "n’t", "nt", "'t", "t", "N'T"],
    "courtesy": "thank thanks please kindly regards".split(),
    "anaphor": ["it", "they"],
    # With a noun from "measure": "hardly any legroom".
    "amount": "no zero hardly barely plenty lots loads tons ample".split(),
    "plenty": "plenty lots loads tons ample".split(),
    "after_amount": ["any", "of"],
    # Things of which more or less is a verdict.
    "measure": """price cost fee fees charge charges wait queue queues delay delays lag noise ads
    adverts traffic battery quality variety choice choices options range room space storage memory
    screen display speed value signal pressure legroom flavor flavour taste grip suction bass
    reception ventilation privacy pocket pockets seating""".split(),
    "label_mark": [":", "-", "="],
    # With a thing for a subject, what follows is a fault: "keeps closing", "stopped printing".
    "keeps_on": "keeps kept stopped stops quit quits".split(),
    # Negated, they are a complaint about their subject: "the remote doesn't pair".
    "should_happen": """work works worked working fit fits fitting last lasted charge charging
    connect connecting pair sync load loading open close start turn hold stay stick seal heat cool
    drain play respond responding function functioning recognize recognise arrive arrived support
    supported install boot print lock cut match help run running spinning heating updating
    syncing recline rotate swivel flush open opens shut zip latch attach detect register save
    download upload sharpen inflate ignite""".split(),
    "comparative": COMPARATIVES,
    # In "better than this", the thing reviewed loses the comparison.
    "comparison": ["than"],
    "this_one": ["this", "these"],
    "sizing_verb": "run runs ran running fit fits".split(),
    "size": """small smaller big bigger large larger tiny huge narrow wide tight snug loose short
    size""".split(),
    "sense_verb": "feel feels felt look looks looked looking".split(),
    # Taggers often take these for adjectives.
    "also_noun": "audio video remote".split(),
    # Whole names, whatever the tags of their words.
    "fixed_topic": opinion_words.entries(
        """hard_drive hard_disk hot_dog happy_hour front_desk hot_tub hot_water hot_chocolate
        dark_mode main_course remote_control ease_of_use attention_to_detail
        special_effect setup checkin"""
    ),
}
TAG_CLASSES: TagClasses = {
    "content_tag": "NN NNS NNP NNPS JJ JJR JJS VB VBD VBG VBN VBP VBZ RB RBR RBS".split(),
    "is_noun": "NN NNS NNP NNPS FW".split(),
    "is_adjective": "JJ JJR JJS AFX".split(),
    "is_participle": ["VBN"],
    "is_verb": "VB VBD VBG VBP VBZ".split(),
    "is_adverb": "RB RBR RBS".split(),
    "is_number": ["CD"],
}
DEP_CLASSES: DepClasses = {
    "as_subject": ["nsubj", "nsubjpass", "csubj"],
    "as_object": ["dobj"],
    "as_predicate": ["acomp", "attr", "oprd"],
    "as_attribute": ["amod"],
    "as_compound": ["compound", "nmod"],
    "as_adverb": ["advmod", "npadvmod"],
    "as_conjunct": ["conj"],
    "as_preposition": ["prep", "agent"],
    "as_prepositional_object": ["pobj"],
    "as_relative": ["relcl", "acl"],
    "as_open_clause": ["xcomp", "advcl"],
    "determiner": ["det", "poss"],
    "opinion_subject": ["nsubj", "nsubjpass", "csubj"],
    "opinion_complement": ["acomp", "attr", "dobj", "oprd"],
}


def _rules(text: str) -> dict[str, str]:
    return dict(rule.split(">") for rule in opinion_words.entries(text))


NAMING = NamingRules(
    endings=_rules(
        """ss>ss us>us sis>sis ics>ics sses>ss shes>sh tches>tch nches>nch wiches>wich
        eaches>each xes>x oes>o ies>y s>"""
    ),
    variants=_rules(
        """lens>lens lenses>lens series>series news>news gas>gas os>os ios>ios gps>gps movies>movie
        cookies>cookie pies>pie ties>tie brownies>brownie smoothies>smoothie veggies>vegetable
        calories>calorie hoodies>hoodie selfies>selfie shoes>shoe toes>toe knives>knife
        shelves>shelf leaves>leaf children>child men>man women>woman feet>foot teeth>tooth
        mice>mouse menus>menu buses>bus fries>fries jeans>jeans pants>pants shorts>shorts
        trousers>trousers clothes>clothes glasses>glasses windows>window christmas>christmas
        canvas>canvas pics>picture pic>picture photos>photo colour>color colours>color
        flavour>flavor flavours>flavor ambience>ambiance décor>decor waitress>waiter
        waitresses>waiter waitstaff>staff pricing>price shipping>delivery installation>setup
        looks>look wi-fi>wifi set-up>setup e-mail>email check-in>checkin application>app
        applications>app television>tv storyline>story visuals>visuals scissors>scissors
        quiches>quiche headaches>headache goodies>goodie zombies>zombie loaves>loaf scarves>scarf
        axes>axe set_up>setup check_in>checkin"""
    ),
    verbs={
        verb: name
        for name, verbs in {
            "performance": "work works worked working run runs ran perform performs performed",
            "ease of use": "use using operate navigate handle handles",
            "setup": "set setup install installed installs assemble assembled",
            "look": "look looks looked looking",
            "feel": "feel feels felt",
            "taste": "taste tastes tasted tasting",
            "smell": "smell smells smelled smelling",
            "sound": "sound sounds sounded sounding",
            "fit": "fit fits fitted fitting",
            "delivery": "ship ships shipped arrive arrives arrived delivered",
            "price": "priced cost costs",
            "build": "built made constructed",
            "design": "designed",
            "packaging": "packaged packed",
            "cleaning": "clean cleans wash washes",
            "charging": "charge charges",
            "durability": "last lasts lasted",
            "writing": "written",
            "acting": "acted",
            "service": "served",
        }.items()
        for verb in verbs.split()
    },
    synonyms={
        synonym: name
        for name, synonyms in {
            "staff": """employee worker personnel staffer staff_member team_member crew crew_member
                wait_staff associate""",
            "customer service": "customer_support customer_care support_team customer_service_team",
            "price": "cost price_tag price_point",
            "size": "sizing",
            "bathroom": "restroom washroom toilet loo lavatory",
            "website": "web_site webpage web_page",
            "ad": "advert advertisement advertising",
            "wait": "wait_time waiting waiting_time",
            "atmosphere": "ambiance vibe",
            "interface": "ui user_interface",
            "instruction": "manual instruction_manual user_manual",
            "smell": "odor odour scent",
            "look": "appearance",
            "delivery": "shipment",
        }.items()
        for synonym in opinion_words.entries(synonyms)
    },
)
