"""What people type for their time zone that Babel does not know.

Babel has the countries, and the one city that each zone is named after, in every language. Of the rest, only
a `Phrase` is translated.
"""

from words import Phrase

ABBREVIATIONS = {
    "America/New_York": "Eastern",
    "America/Chicago": "Central",
    "America/Denver": "Mountain",
    "America/Los_Angeles": "Pacific",
    "America/Sao_Paulo": "BRT",
    "Europe/London": "BST, Greenwich",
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
"""Each of these zones also goes by Babel's names for its time, such as "EST", or "MEZ" in German.

Someone who says "EST" keeps summer time, which the database's zone of that name does not.
"""

COUNTRY_NICKNAMES: dict[str, str | Phrase] = {
    "AE": "UAE",
    "AU": "Aus, Oz",
    "CD": "DRC, DR Congo, Democratic Republic of the Congo",
    "CI": "Ivory Coast",
    "CN": "PRC",
    "CZ": "Czech Republic",
    # Translators: Not shown. List, with commas, the everyday names of this country and its parts.
    "GB": Phrase.in_context(
        "typed for the United Kingdom",
        "UK, GB, Britain, Great Britain, England, Scotland, Wales, Northern Ireland",
    ),
    "NL": "Holland",
    "NZ": "NZ, Aotearoa",
    "PG": "PNG",
    "PS": "Palestine",
    "RU": "Russian Federation",
    "SA": "KSA",
    "SZ": "Swaziland",
    "TL": "East Timor",
    "TR": "Turkey",
    # Translators: Not shown. List, with commas, the everyday names of this country: "EUA", "アメリカ".
    "US": Phrase.in_context(
        "typed for the United States", "US, USA, America, States, United States of America"
    ),
    "VN": "Viet Nam",
}
"""A country's other names, by its ISO 3166 code."""

BIG_CITIES: dict[str, str | Phrase] = {
    "Africa/Abidjan": "Yamoussoukro",
    "Africa/Blantyre": "Lilongwe",
    "Africa/Casablanca": "Rabat",
    "Africa/Dar_es_Salaam": "Dodoma",
    "Africa/Douala": "Yaounde",
    "Africa/Johannesburg": "Cape Town, Durban, Pretoria",
    "Africa/Lagos": "Abuja",
    "Africa/Porto-Novo": "Cotonou",
    "America/Chicago": (
        "Austin, Dallas, Houston, Kansas City, Memphis, Milwaukee, Minneapolis, Nashville, New Orleans, "
        "Oklahoma City, Omaha, San Antonio, St Louis, St Paul"
    ),
    "America/Denver": "Albuquerque, Salt Lake City",
    "America/Edmonton": "Calgary",
    "America/El_Salvador": "San Salvador",
    "America/Guayaquil": "Quito",
    "America/Los_Angeles": "Las Vegas, Sacramento, San Diego, San Francisco, Seattle",
    "America/New_York": (
        "Atlanta, Baltimore, Boston, Buffalo, Charlotte, Cleveland, Columbus, Jacksonville, Miami, Newark, "
        "Orlando, Philadelphia, Pittsburgh, Raleigh"
    ),
    # Translators: Not shown. List, with commas, these cities as people type them. You may add others.
    "America/Sao_Paulo": Phrase.in_context(
        "typed for America/Sao_Paulo", "Belo Horizonte, Brasilia, Curitiba, Porto Alegre, Rio de Janeiro"
    ),
    "America/Toronto": "Montreal, Ottawa, Quebec",
    "Asia/Almaty": "Astana",
    "Asia/Bahrain": "Manama",
    "Asia/Dubai": "Abu Dhabi",
    "Asia/Ho_Chi_Minh": "Hanoi",
    "Asia/Karachi": "Islamabad, Lahore",
    "Asia/Kolkata": "Bangalore, Bengaluru, Chennai, Mumbai, New Delhi",
    "Asia/Qatar": "Doha",
    "Asia/Riyadh": "Dammam, Jeddah, Mecca, Medina",
    # Translators: Not shown. List, with commas, these cities as people type them. You may add others.
    "Asia/Shanghai": Phrase.in_context("typed for Asia/Shanghai", "Beijing, Guangzhou, Shenzhen"),
    # Translators: Not shown. List, with commas, these cities as people type them. You may add others.
    "Asia/Tokyo": Phrase.in_context(
        "typed for Asia/Tokyo", "Fukuoka, Kobe, Kyoto, Nagoya, Osaka, Sapporo, Yokohama"
    ),
    # Translators: Not shown. List, with commas, these cities as people type them. You may add others.
    "Europe/Berlin": Phrase.in_context(
        "typed for Europe/Berlin", "Cologne, Dusseldorf, Frankfurt, Hamburg, Leipzig, Munich, Stuttgart"
    ),
    "Europe/Istanbul": "Ankara",
    "Europe/London": (
        "Aberdeen, Belfast, Bradford, Bristol, Cardiff, Edinburgh, Glasgow, Leeds, Leicester, Liverpool, "
        "Newcastle upon Tyne, Oxford, Sheffield, Southampton"
    ),
    # Translators: Not shown. List, with commas, these cities as people type them. You may add others.
    "Europe/Madrid": Phrase.in_context(
        "typed for Europe/Madrid", "Barcelona, Bilbao, Malaga, Seville, Zaragoza"
    ),
    "Europe/Paris": "Bordeaux, Lille, Lyon, Marseille, Nantes, Strasbourg, Toulouse",
    # Translators: Not shown. List, with commas, these cities as people type them. You may add others.
    "Europe/Rome": Phrase.in_context("typed for Europe/Rome", "Milan, Naples"),
    "Europe/Tirane": "Tirana",
    # Translators: Not shown. List, with commas, these cities as people type them. You may add others.
    "Europe/Zurich": Phrase.in_context("typed for Europe/Zurich", "Basel, Bern, Geneva"),
    "Pacific/Auckland": "Wellington",
}
"""Big cities that no zone is named after."""

MAIN_ZONES = (
    "America/New_York America/Chicago America/Denver America/Los_Angeles "
    "America/Phoenix America/Anchorage Pacific/Honolulu "
    "America/Toronto America/Vancouver America/Edmonton America/Winnipeg America/Halifax "
    "America/Regina America/St_Johns "
    "America/Mexico_City America/Tijuana America/Cancun America/Hermosillo "
    "America/Sao_Paulo America/Manaus America/Rio_Branco "
    "Australia/Sydney Australia/Brisbane Australia/Perth Australia/Adelaide Australia/Darwin "
    "Europe/Moscow Asia/Yekaterinburg Asia/Novosibirsk Europe/Samara Asia/Irkutsk Asia/Vladivostok "
    "Europe/Kaliningrad Europe/Kyiv Asia/Tashkent Asia/Seoul Asia/Kolkata Asia/Yangon "
    "Europe/Berlin Europe/Madrid Europe/Lisbon America/Argentina/Buenos_Aires America/Santiago Asia/Almaty "
    "Asia/Jakarta Asia/Kuala_Lumpur Asia/Nicosia Asia/Ulaanbaatar Pacific/Auckland Pacific/Port_Moresby"
)
"""The zones of most people, which are offered first and stand for any others with the same clocks."""

NAMESAKES = {
    "Alexandria": {"Egypt": "Africa/Cairo", "Virginia": "America/New_York"},
    "Birmingham": {"England": "Europe/London", "Alabama": "America/Chicago"},
    "Cambridge": {"England": "Europe/London", "Massachusetts": "America/New_York"},
    "Cartagena": {"Colombia": "America/Bogota", "Spain": "Europe/Madrid"},
    "Cordoba": {"Argentina": "America/Argentina/Cordoba", "Spain": "Europe/Madrid"},
    "Georgia": {"Caucasus": "Asia/Tbilisi", "USA": "America/New_York"},
    "Halifax": {"Nova Scotia": "America/Halifax", "England": "Europe/London"},
    "Hamilton": {"Ontario": "America/Toronto", "NZ": "Pacific/Auckland", "Bermuda": "Atlantic/Bermuda"},
    "Helena": {"Montana": "America/Denver"},
    "Hyderabad": {"India": "Asia/Kolkata", "Pakistan": "Asia/Karachi"},
    "Kingston": {"Jamaica": "America/Jamaica", "Ontario": "America/Toronto", "England": "Europe/London"},
    "La Paz": {"Bolivia": "America/La_Paz", "Mexico": "America/Mazatlan"},
    "Manchester": {"England": "Europe/London", "New Hampshire": "America/New_York"},
    "Merida": {"Mexico": "America/Merida", "Venezuela": "America/Caracas", "Spain": "Europe/Madrid"},
    "Newcastle": {"England": "Europe/London", "Australia": "Australia/Sydney"},
    "Norfolk": {"Virginia": "America/New_York", "England": "Europe/London"},
    "Pierre": {"South Dakota": "America/Chicago"},
    "Portland": {"Oregon": "America/Los_Angeles", "Maine": "America/New_York"},
    "Richmond": {"Virginia": "America/New_York", "BC": "America/Vancouver", "England": "Europe/London"},
    "Salvador": {"Brazil": "America/Bahia", "El Salvador": "America/El_Salvador"},
    "San Jose": {"California": "America/Los_Angeles", "Costa Rica": "America/Costa_Rica"},
    "San Juan": {"Puerto Rico": "America/Puerto_Rico", "Argentina": "America/Argentina/San_Juan"},
    "Santa Cruz": {
        "Bolivia": "America/La_Paz",
        "Tenerife": "Atlantic/Canary",
        "California": "America/Los_Angeles",
    },
    "St John's": {"Newfoundland": "America/St_Johns", "Antigua": "America/Antigua"},
    "St Petersburg": {"Russia": "Europe/Moscow", "Florida": "America/New_York"},
    "Tripoli": {"Libya": "Africa/Tripoli", "Lebanon": "Asia/Beirut"},
    "Valencia": {"Spain": "Europe/Madrid", "Venezuela": "America/Caracas"},
    "Victoria": {"BC": "America/Vancouver", "Australia": "Australia/Melbourne", "Seychelles": "Indian/Mahe"},
    "Washington": {"DC": "America/New_York", "the state": "America/Los_Angeles"},
    "York": {"England": "Europe/London"},
}
"""Names that are well known in several zones, or that would be taken for a place in the wrong one."""
