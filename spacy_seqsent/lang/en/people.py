"""Words for who somebody is, which must not sway a review's polarity."""

from .. import WordClasses

# In each group, polarity features read every word as the first.
_GENDERED = """he she; him her his hers; himself herself; man woman gentleman lady guy gal;
men women gentlemen ladies guys gals; boy girl; boys girls; male female transgender nonbinary;
males females; husband wife hubby spouse; husbands wives; boyfriend girlfriend fiance fiancee;
father mother dad mom mum daddy mommy mummy papa mama; fathers mothers dads moms mums;
son daughter; sons daughters; brother sister; brothers sisters; uncle aunt; nephew niece;
nephews nieces; grandfather grandmother grandpa grandma granny; grandson granddaughter;
grandsons granddaughters; waiter waitress; waiters waitresses; host hostess; actor actress;
actors actresses; steward stewardess; stewards stewardesses; salesman saleswoman saleslady;
businessman businesswoman; policeman policewoman; barman barmaid; landlord landlady;
hero heroine; king queen; prince princess; sir madam ma'am; mr mrs ms mr. mrs. ms.; gay lesbian"""

_ORIGINS_AND_FAITHS = """american afghan african albanian algerian arab arabic argentine
argentinian armenian asian australian austrian bangladeshi belgian bolivian bosnian brazilian
british bulgarian burmese cambodian canadian caucasian chilean chinese colombian congolese
croatian cuban czech danish dominican dutch ecuadorian egyptian emirati english eritrean estonian
ethiopian european filipino filipina finnish french georgian german ghanaian greek guatemalan
haitian hispanic honduran hungarian icelandic indian indonesian iranian iraqi irish israeli
italian jamaican japanese jordanian kenyan korean kurdish kuwaiti latina latino latvian lebanese
libyan lithuanian malaysian mexican mongolian moroccan nepalese nepali nigerian norwegian
pakistani palestinian persian peruvian portuguese qatari roma romani romanian russian rwandan
saudi scottish senegalese serbian singaporean slovak somali spanish sudanese swedish swiss syrian
taiwanese tanzanian thai tibetan tunisian turkish ugandan ukrainian venezuelan vietnamese welsh
yemeni zimbabwean agnostic anglican atheist baptist buddhist catholic christian evangelical hindu
islamic jain jew jewish lutheran methodist mormon muslim orthodox pagan protestant quaker shia
sikh sunni taoist""".split()
_RELIGIONS = "christianity islam judaism hinduism buddhism sikhism catholicism atheism".split()

ORIGIN_STAND_INS = {
    **dict.fromkeys(_ORIGINS_AND_FAITHS, "american"),
    **{f"{word}s": "americans" for word in _ORIGINS_AND_FAITHS},
    **dict.fromkeys(_RELIGIONS, _RELIGIONS[0]),
}
STAND_INS = {
    **{word: group.split()[0] for group in _GENDERED.split(";") for word in group.split()},
    **ORIGIN_STAND_INS,
}

WORD_CLASSES: WordClasses = {
    # Names that are common words too. Other names are simply not in the bundled vocabulary.
    "word_or_name": """amber angel april art autumn baker bill black blessing bliss bob brook brown
    buck bud buddy candy carol chance charity chase cherry chip chuck clay cliff cook crystal daisy
    dawn dean destiny dick don drew duke earl faith fox frank gene ginger glory grace grant gray
    green guy hall harmony hazel heather hill holly honey hope hunter iris ivy jack jade jasmine
    jean john joy june king lance lee lily long mark mason max may melody mercy mike miles miller
    nick olive pat patience patty pearl penny pepper polish precious price prince ray rich rob robin
    rocky rod rose ruby rusty sage sandy smith stone sue summer sunny teddy trinity victor violet
    wade walker white will wood woods young""".split(),
    "follows_name": """was is 's has had did does and at from who said made gave took told went came
    brought got kept left knew sold sent""".split(),
}
