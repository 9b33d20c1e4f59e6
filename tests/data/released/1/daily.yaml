seed: released
series: first
daily: {start: 2027-01-04, week: {monday: {size: 9}, tuesday: {size: 6}}}
