# For a question of which nothing was understood. That is common, so each has variants.
steadiness:
  why:
    - "What helps most with this is patience, and taking one day at a time."
    - "Steady effort is what counts for most here."
    - "This is best served by doing ordinary things well and often."
warmth:
  why:
    - "Kindness counts for more in this matter than it might seem."
    - "Goodwill, yours and other people's, is what carries this."
    - "A kind approach is the strongest thing in your favour."
clarity:
  why:
    - "Your own good sense is the best help you have with this question."
    - "Seeing things as they are is your best help here."
    - "What counts here is an honest look at the facts."
support:
  why:
    - "What helps here is that you need not work it out alone."
    - "There is help within reach, and that makes the difference."
    - "You have people and things to fall back on here."
openness:
  why:
    - "It helps to remember that this could turn out well in more than one way."
    - "An open mind is your best help with this."
    - "What counts here is being ready for more than one good outcome."
haste:
  why:
    - "The difficulty here is wanting an answer sooner than one can be had."
    - "The thing most likely to get in the way is hurry."
    - "Impatience is what makes this harder than it need be."
delay:
  why:
    - "What makes this hard is that it moves at its own pace."
    - "This depends on timing that you cannot set yourself."
    - "The main difficulty here is simply the waiting."
doubt:
  why:
    - "What makes this question hard is how much of it is still guesswork."
    - "Not knowing enough is the main difficulty here."
    - "There are still more guesses than facts to go on."
silence:
  why:
    - "This is harder to deal with while it stays unspoken."
    - "Something about this has not yet been said or asked plainly."
    - "The difficulty here is what has been left unclear."
others:
  why:
    - "Part of this lies with other people, and is outside your control."
    - "Not all of this is in your own hands."
    - "Other people have a bearing on this, which makes it harder to call."
strain:
  why:
    - "Tiredness and worry can make this look bigger than it is."
    - "Worry is what makes this feel so heavy."
    - "It is hard to judge this well while you are tired."
ideal:
  why:
    - "A lot seems to be riding on this, which makes it hard to see calmly."
    - "Wanting one outcome very much is what makes this hard."
    - "High hopes make every small sign here seem important."
means:
  why:
    - "The difficulty here may be more practical than it feels."
    - "What gets in the way here is most likely something practical."
    - "Small practical things have more say in this than they should."
past:
  why:
    - "An earlier experience may be colouring how this looks to you now."
    - "What happened before may be making this look harder than it is."
    - "An old disappointment may be weighing on this."
