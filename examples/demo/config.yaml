# The demo under the default model. basic.yaml says how the data was made, and fits the model that made it.

data: data.csv
date: week
kpi: revenue
channels:
  search: { spend: search_spend, exposure: search_impressions }
  tv: { spend: tv_spend, exposure: tv_impressions }
  social: { spend: social_spend, exposure: social_impressions }
  radio: { spend: radio_spend, exposure: radio_impressions }
  display: { spend: display_spend, exposure: display_impressions }
controls:
  - price_index
  - competitor_index
