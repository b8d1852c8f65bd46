# For a question of which nothing was understood. That is common, so each has variants.
steadiness:
  why:
    - "What helps most is patience, and taking one day at a time."
    - "Steady effort is what counts for most here."
    - "Small things done regularly will do more than one big push."
    - "Patience is likely to do more for you than anything dramatic."
warmth:
  why:
    - "Kindness counts for more here than you might think."
    - "Goodwill, yours and other people's, is what makes the difference."
    - "A kind approach is the strongest thing in your favour."
    - "Being kind, to yourself as well, will take you a long way."
clarity:
  why:
    - "Your own good sense is the best thing you have going for you."
    - "It helps a great deal that you can see things as they are."
    - "What counts most is that you know your own mind."
    - "You are a better judge of this than you may think."
support:
  why:
    - "What makes the difference is that you do not have to manage alone."
    - "There is help within reach, and that counts for a lot."
    - "You have more to fall back on than you may realise."
    - "The good things already in your life give you a firm footing."
openness:
  why:
    - "It helps that things could turn out well in more than one way."
    - "Being willing to try something different is what makes the difference."
    - "What counts most is being ready for the unexpected."
    - "Staying curious will do more for you than having a perfect plan."
haste:
  why:
    - "The difficulty is wanting an answer sooner than one can be had."
    - "The thing most likely to get in the way is hurry."
    - "Impatience can make things harder than they need be."
    - "It is tempting to rush, and rushing is unlikely to help."
    - "The main risk is trying to settle too much too quickly."
delay:
  why:
    - "Some things move at their own pace, however much you want them."
    - "The timing is not all yours to set."
    - "The main difficulty is simply that things take time."
    - "Things may be moving more slowly than you would like."
    - "Progress may be slow to show, which is hard on anyone."
doubt:
  why:
    - "It is hard to feel settled while so much is still guesswork."
    - "Not knowing is the hardest part at the moment."
    - "There are still more guesses than facts to go on."
    - "Going over the same doubts can make anything look less certain."
    - "It is hard to see your way while you are in two minds."
silence:
  why:
    - "Whatever is on your mind is harder to deal with while it stays unspoken."
    - "There may be something that has not yet been said or asked plainly."
    - "Keeping things to yourself can make them harder than they need be."
    - "What is missing may be no more than a frank conversation."
    - "Things tend to stay unclear until they are talked about."
others:
  why:
    - "Other people have some influence here, and that is hard to control."
    - "What other people think or do may be counting for too much."
    - "Other people come into it too, which makes things less simple."
    - "It is hard to find your own way with other people to consider."
    - "Other people's views and wishes may be pulling you off course."
strain:
  why:
    - "Tiredness and worry can make anything look bigger than it is."
    - "Worry may be making things feel heavier than they are."
    - "It is hard to judge anything well when you are under strain."
    - "You may have more on your mind than is easy to carry."
    - "Stress takes up energy that you could use elsewhere."
ideal:
  why:
    - "High expectations can make real progress look smaller than it is."
    - "Setting your heart on one outcome can hide the other good ones."
    - "High expectations can make even a fair result feel like a disappointment."
    - "Wanting things to be just right can make them harder."
    - "A fixed idea of how things should be may be holding you back."
means:
  why:
    - "The difficulty may be more practical than it feels."
    - "Everyday demands can crowd out the things that matter more."
    - "Small practical things have more say than they should."
    - "There is only so much time and energy to go round."
    - "The snag is likely to be an ordinary, practical one."
    - "Daily life may be taking up more of your attention than you can spare."
    - "Good intentions can founder on simple practicalities."
past:
  why:
    - "An earlier experience may be colouring how things look to you now."
    - "What happened before may be making things look harder than they are."
    - "An old disappointment may still be weighing on you."
    - "It is easy to expect the past to repeat itself."
    - "Old habits of thought can outlast the reasons for them."
