# Made through 12 January. Its ledger was then rebuilt from the folders of the 4th and the 12th.
seed: released
daily:
  start: 2027-01-04
  width: 40mm
  week: {monday: {size: 4}, tuesday: {size: 4, symbols: shapes}}
