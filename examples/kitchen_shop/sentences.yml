# Written by a language model, for a shop that does not exist. `stars` is what a sentence does to
# its review's rating, and `share` is how many reviews have one. `products` and `months` change it.
remarks:
  - stars: -1.6
    share: 0.04
    months: {9: 0.16, 10: 0.2, 11: 0.24, 12: 0.28}
    sentences:
      - The delivery was two weeks late.
      - Delivery was late and nobody told me why.
      - My order arrived nine days late.
      - It arrived late, so I had no present to give on the day.
      - Shipping took far too long.
      - I paid for next day delivery and it still came late.
      - The parcel was delayed three times.
      - It took almost a month to arrive.
      - Very slow delivery.
      - The delivery was late again, just like my last order.
      - I stayed home for it twice and the delivery was late both times.
      - Delivery took three weeks instead of three days.
      - The order arrived late, long after the promised date.
  - stars: -2.0
    share: 0.012
    products: {Kettle: 0.24, Coffee maker: 0.04}
    sentences:
      - It leaks from the bottom.
      - Water leaks all over the counter.
      - It started leaking after a week.
      - The lid leaks every time I pour.
      - Mine leaks around the handle, which is scary with hot water.
      - It leaks so badly that I keep a towel under it.
      - Water leaks out of the base overnight.
      - The seal leaks whenever it is more than half full.
      - It has leaked since the first day.
      - There is a puddle every morning because it leaks.
  - stars: -2.4
    share: 0.045
    products: {Toaster: 0.13}
    sentences:
      - It stopped working after two months.
      - Mine stopped working in the second week.
      - It died after a dozen uses.
      - One morning it just stopped working.
      - It stopped working the day after the return window closed.
      - The first one stopped working and so did its replacement.
      - It quit working halfway through breakfast.
      - After six weeks it would not turn on any more.
      - It completely stopped working within a month.
  - stars: -1.3
    share: 0.06
    sentences:
      - Customer service never replied to my emails.
      - I wrote to support three times and got no reply.
      - Nobody answers the phone at customer service.
      - Support never got back to me.
      - I am still waiting for a reply from customer service.
      - My emails to support were ignored.
      - No response from customer service after ten days.
      - The help desk promised to call and never replied.
  - stars: -0.6
    share: 0.02
    products: {Blender: 0.3, Air fryer: 0.07}
    sentences:
      - It is far too loud.
      - The motor is so loud that it wakes the baby.
      - It is very noisy, even on the lowest setting.
      - The noise is unbearable in a small flat.
      - Much too loud to use early in the morning.
      - It is so loud that the dog leaves the room.
      - The motor is really noisy.
      - It is too loud to talk over.
  - stars: -0.7
    share: 0.03
    products: {Air fryer: 0.22}
    sentences:
      - It is hard to clean.
      - Cleaning it takes forever.
      - The inside is really hard to clean.
      - The corners are impossible to clean.
      - It is difficult to clean without scratching it.
      - It is a pain to clean after every use.
      - Very hard to clean, even with a brush.
  - stars: -1.4
    share: 0.004
    months: {1: 0.14, 2: 0.14, 3: 0.14, 4: 0.14}
    sentences:
      - It arrived damaged.
      - The box arrived crushed and the side was dented.
      - It arrived with a cracked lid.
      - Mine came damaged, with no padding in the box.
      - It arrived dented and scratched.
      - The package arrived damaged and torn open.
      - It was already broken when it arrived.
  - stars: -1.8
    share: 0.002
    months: {6: 0.16}
    sentences:
      - I was charged twice for one order.
      - They charged my card twice.
      - The website charged me twice at checkout.
      - I got charged twice and had to call my bank.
      - My card was charged twice for the same item.
      - We were double charged.
  - stars: 0.4
    share: 0.3
    sentences:
      - It is very easy to use.
      - So easy to use that I never opened the manual.
      - The controls are simple and easy to use.
      - My father is 84 and finds it easy to use.
      - Really simple to use.
      - It was easy to use straight out of the box.
      - Easy to use, even before my first coffee.
      - The buttons are clear and easy to use.
  - stars: 0.3
    share: 0.22
    sentences:
      - It looks great on the counter.
      - The design is beautiful.
      - It looks lovely in our kitchen.
      - I love the sleek design.
      - It looks great next to the rest of the set.
      - The brushed steel looks very stylish.
      - It looks even better than in the photos.
  - stars: 0.5
    share: 0.18
    sentences:
      - Great value for money.
      - It is excellent value for the price.
      - Good value, especially in the sale.
      - The price is very reasonable.
      - It is worth every penny.
      - Really good value compared with the big brands.
  - stars: 0.4
    share: 0.17
    products: {Blender: 0}
    sentences:
      - It heats up quickly.
      - It heats up in under a minute, which is great.
      - I love how fast it heats up.
      - It heats up much faster than my old one.
      - It gets hot really quickly.
      - Heats up fast, so mornings are easier.
  - stars: 0.5
    share: 0.13
    sentences:
      - It feels solid and well made.
      - The build is sturdy.
      - Very well made, with no wobbly parts.
      - It is sturdy and feels built to last.
      - Everything about it feels well built.
  - stars: -0.1
    share: 0.05
    sentences:
      - I wish the cord were longer.
      - Please make the power cord longer.
      - A longer cord would be nice.
      - It needs a longer cord.
      - I wish it came with a longer power cord.
  - stars: 0
    share: 0.035
    sentences:
      - I wish it came in more colours.
      - Please offer more colours.
      - It would be nice to have more colours to choose from.
      - I would love to see it in other colours.
openings:
  - I bought this {product} for our new flat.
  - This {product} was a birthday present.
  - We use the {product} every day.
  - I ordered the {product} for the office.
  - This is my second {product} from this shop.
  - I got the {product} for my mother.
  - We have had the {product} since we moved.
  - I chose this {product} after reading the reviews.
  - My sister has the same {product}.
  - The {product} is for a family of five.
  - I picked up the {product} for my student room.
  - The {product} lives next to the fridge.
endings:
  1: [Never again., Very disappointed., Avoid., I want a refund., Awful experience.]
  2: [Disappointing., I expected better., I would not buy it again., Not impressed.]
  3: [It is okay otherwise., Mixed feelings., Average overall., It will do for now.]
  4: [Good overall., I am happy with it., A good buy., Pleased so far.]
  5: [Highly recommended!, I love it., Excellent., Could not be happier., I would buy it again.]
