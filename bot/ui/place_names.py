"""What people call their time zone, where the tables of tzdata and astral are silent or misleading."""

SPOKEN = {
    "America/New_York": "ET, EST, EDT, Eastern, Eastern Time",
    "America/Chicago": "CT, CST, CDT, Central, Central Time",
    "America/Denver": "MT, MST, MDT, Mountain, Mountain Time",
    "America/Los_Angeles": "PT, PST, PDT, Pacific, Pacific Time",
    "America/Sao_Paulo": "BRT",
    "Europe/London": "BST",
    "Europe/Lisbon": "WET, WEST",
    "Europe/Paris": "CET, CEST",
    "Europe/Athens": "EET, EEST",
    "Europe/Moscow": "MSK",
    "Europe/Dublin": "IST",
    "Asia/Jerusalem": "IST",
    "Asia/Kolkata": "IST",
    "Asia/Shanghai": "CST",
    "Asia/Tokyo": "JST",
    "Asia/Seoul": "KST",
    "Australia/Sydney": "AEST, AEDT",
    "Australia/Brisbane": "AEST",
    "Australia/Adelaide": "ACST, ACDT",
    "Australia/Darwin": "ACST",
    "Australia/Perth": "AWST",
    "Pacific/Auckland": "NZST, NZDT",
    "UTC": "UTC, GMT, Z",
}
"""Someone who says "EST" keeps summer time, which the database's zone of that name does not."""

COUNTRY_NAMES = {
    "AE": "UAE, Emirates",
    "AU": "Aus, Oz",
    "BR": "Brasil",
    "CD": "DRC, DR Congo, Democratic Republic of the Congo",
    "CI": "Ivory Coast",
    "CN": "PRC, 中国",
    "CZ": "Czechia",
    "DE": "Deutschland",
    "ES": "España",
    "GB": "UK, GB, United Kingdom, Great Britain, England, Scotland, Wales, Northern Ireland",
    "IT": "Italia",
    "NL": "Holland, Nederland",
    "NZ": "NZ, Aotearoa",
    "PG": "PNG",
    "RU": "Russian Federation, Россия",
    "SA": "KSA",
    "TR": "Türkiye",
    "US": "US, USA, America, States, United States of America",
    "VN": "Viet Nam",
}
"""By ISO 3166 code, besides the one name that tzdata has."""

MAIN_ZONES = (
    "America/New_York America/Chicago America/Denver America/Los_Angeles "
    "America/Phoenix America/Anchorage Pacific/Honolulu "
    "America/Toronto America/Vancouver America/Edmonton America/Winnipeg America/Halifax "
    "America/Regina America/St_Johns "
    "America/Mexico_City America/Tijuana America/Cancun America/Hermosillo "
    "America/Sao_Paulo America/Manaus America/Rio_Branco "
    "Australia/Sydney Australia/Brisbane Australia/Perth Australia/Adelaide Australia/Darwin "
    "Europe/Moscow Asia/Yekaterinburg Asia/Novosibirsk Europe/Samara Asia/Irkutsk Asia/Vladivostok "
    "Europe/Kaliningrad Europe/Kyiv Asia/Tashkent Asia/Seoul Asia/Kolkata Asia/Yangon"
)
"""The zones of most people, which are offered first and stand for any others with the same clocks."""

CITIES = {
    "Albany": {"New York State": "America/New_York", "Western Australia": "Australia/Perth"},
    "Alexandria": {"Egypt": "Africa/Cairo", "Virginia": "America/New_York"},
    "Arlington": {"Texas": "America/Chicago", "Virginia": "America/New_York"},
    "Aurora": {"Colorado": "America/Denver", "Illinois": "America/Chicago"},
    "Avarua": {"Cook Islands": "Pacific/Rarotonga"},
    "Birmingham": {"England": "Europe/London", "Alabama": "America/Chicago"},
    "Cambridge": {"England": "Europe/London", "Massachusetts": "America/New_York"},
    "Cartagena": {"Colombia": "America/Bogota", "Spain": "Europe/Madrid"},
    "Columbia": {"South Carolina": "America/New_York", "Missouri": "America/Chicago"},
    "Concord": {"California": "America/Los_Angeles", "New Hampshire": "America/New_York"},
    "Cordoba": {"Argentina": "America/Argentina/Cordoba", "Spain": "Europe/Madrid"},
    "Dover": {"England": "Europe/London", "Delaware": "America/New_York"},
    "Durham": {"England": "Europe/London", "North Carolina": "America/New_York"},
    "George Town": {"Penang": "Asia/Kuala_Lumpur", "Cayman Islands": "America/Cayman"},
    "Georgia": {"Caucasus": "Asia/Tbilisi", "USA": "America/New_York"},
    "Halifax": {"Nova Scotia": "America/Halifax", "England": "Europe/London"},
    "Hamilton": {"Ontario": "America/Toronto", "NZ": "Pacific/Auckland", "Bermuda": "Atlantic/Bermuda"},
    "Hyderabad": {"India": "Asia/Kolkata", "Pakistan": "Asia/Karachi"},
    "Kingston": {"Jamaica": "America/Jamaica", "Ontario": "America/Toronto", "England": "Europe/London"},
    "La Paz": {"Bolivia": "America/La_Paz", "Mexico": "America/Mazatlan"},
    "Lincoln": {"Nebraska": "America/Chicago", "England": "Europe/London"},
    "Manchester": {"England": "Europe/London", "New Hampshire": "America/New_York"},
    "Merida": {"Mexico": "America/Merida", "Venezuela": "America/Caracas", "Spain": "Europe/Madrid"},
    "Newcastle": {"England": "Europe/London", "Australia": "Australia/Sydney"},
    "Norfolk": {"Virginia": "America/New_York", "England": "Europe/London"},
    "Portland": {"Oregon": "America/Los_Angeles", "Maine": "America/New_York"},
    "Richmond": {"Virginia": "America/New_York", "BC": "America/Vancouver", "England": "Europe/London"},
    "Salem": {"Oregon": "America/Los_Angeles", "Massachusetts": "America/New_York", "India": "Asia/Kolkata"},
    "Salvador": {"Brazil": "America/Bahia", "El Salvador": "America/El_Salvador"},
    "San Jose": {"California": "America/Los_Angeles", "Costa Rica": "America/Costa_Rica"},
    "San Juan": {"Puerto Rico": "America/Puerto_Rico", "Argentina": "America/Argentina/San_Juan"},
    "Santa Cruz": {
        "Bolivia": "America/La_Paz",
        "Tenerife": "Atlantic/Canary",
        "California": "America/Los_Angeles",
    },
    "Santa Fe": {"New Mexico": "America/Denver", "Argentina": "America/Argentina/Cordoba"},
    "Springfield": {"Illinois": "America/Chicago", "Massachusetts": "America/New_York"},
    "St Helier": {"Jersey": "Europe/Jersey"},
    "St John's": {"Newfoundland": "America/St_Johns", "Antigua": "America/Antigua"},
    "St Petersburg": {"Russia": "Europe/Moscow", "Florida": "America/New_York"},
    "Toledo": {"Ohio": "America/New_York", "Spain": "Europe/Madrid"},
    "Tripoli": {"Libya": "Africa/Tripoli", "Lebanon": "Asia/Beirut"},
    "Valencia": {"Spain": "Europe/Madrid", "Venezuela": "America/Caracas"},
    "Victoria": {"BC": "America/Vancouver", "Australia": "Australia/Melbourne", "Seychelles": "Indian/Mahe"},
    "Washington": {"DC": "America/New_York", "the state": "America/Los_Angeles"},
    "York": {"England": "Europe/London"},
}
"""Names that are well known in several zones, or that the tables would put in the wrong one."""
