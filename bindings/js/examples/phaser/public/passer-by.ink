// What a passer-by says to the player. Every function is answered from what that person knows.

EXTERNAL own_name()
EXTERNAL lives_here()
EXTERNAL person(nth)
EXTERNAL would_look(nth)
EXTERNAL is_sure(nth)
EXTERNAL last_saw(nth)
EXTERNAL story(nth)
EXTERNAL source(nth)

VAR stories_told = 0

Yes?
-> questions

== questions ==
* [Who are you?]
  I'm {own_name()}. {lives_here(): I live here.|I'm only passing through.}
* {person(0) != ""} [Where is {person(0)}?] -> where(0) ->
* {person(1) != ""} [Where is {person(1)}?] -> where(1) ->
* {person(2) != ""} [Where is {person(2)}?] -> where(2) ->
+ [What have you heard?] -> news ->
+ [Goodbye.] -> END
- -> questions

== where(nth) ==
{
- is_sure(nth): {would_look(nth)}, or on the way there.
- would_look(nth) != "": {would_look(nth)}, I should think.
- else: I couldn't say.
}
{last_saw(nth) != "": I last saw them {last_saw(nth)}.}
->->

== news ==
{story(stories_told) == "":
  {stories_told > 0: That's all I know.|Not a thing.}
  ->->
}
{story(stories_told)} {source(stories_told) == "": I was there.|I had it from {source(stories_told)}.}
~ stories_told++
->->
