"""What a table can add to Pigs in the Graveyard, and how its changes are measured."""

from standoff.rulebooks.pigs.customs.effort import EFFORT
from standoff.rulebooks.pigs.customs.remarks import remarks
from standoff.rulebooks.pigs.customs.yardsticks import yardsticks
from standoff.rulebooks.pigs.rules.state import EDGED, Desperado, Firefight
from standoff.sdk.house import Customs

CUSTOMS = Customs[Firefight, Desperado](
    edged=EDGED, effort=EFFORT, yardsticks=yardsticks, remarks=remarks
)
