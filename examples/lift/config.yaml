# Simulated: TV went dark in four of twenty cities for eight weeks. Its true return is 2.5.
data: data.csv
date: week
geo: city
kpi: revenue
channels:
  tv: { spend: tv_spend }
lift:
  test: [Austin, Boise, Denver, Omaha]
  start: 2024-10-07
  end: 2024-12-01
  through: 2024-12-15
