"""Every word of the language: each kind of phrase, its meanings, and the ways to say each.

`|` parts the ways, and `(a/b/)` is a, b or neither. Plurals and articles make no difference. The
first way is the one that the manual lists. Where two kinds fit equally, the earlier is tried first.
A phrase is never taken away or given a new meaning, since campaigns store rules as text.
"""

from rules.house.words.steps import STEPS
from rules.house.words.terms import CLAUSES, VALUES, WHEN

# In "if the foe is prone, die", the foe starts a clause and is not one.
# In "on a 1, flee", the number is a result.
WORDS = {"OWNER": CLAUSES["OWNER"], "_ON_A": STEPS["_ON_A"]} | WHEN | CLAUSES | STEPS | VALUES
# Within a phrase these are passed over.
ARTICLES = "a an the their its his her your"
# Between phrases these are too, where they are not needed.
FILLERS = f"{ARTICLES} is are be of to that who they it own also must point immediately instantly"
