"""The locale of a person's Discord, such as "pt-BR". Discord tells it only with an interaction."""

from data.database import Session

DEFAULT = "en-US"
"""What Discord reports for most servers, and what is assumed of anyone with no locale stored."""


async def load(session: Session, user_id: int) -> str:
    return await session.value("SELECT locale FROM locales WHERE user_id = ?", user_id) or DEFAULT


async def save(session: Session, user_id: int, locale: str) -> None:
    await session.run("INSERT OR REPLACE INTO locales VALUES (?, ?)", user_id, locale)


async def is_wanted_for(session: Session, user_id: int) -> bool:
    """Whether the person is stored anyway. A passer-by is sent no DM, so their locale is not kept."""
    tables = (("people", "id"), ("memberships", "user_id"), ("locales", "user_id"))
    sql = " UNION ALL ".join(f"SELECT 1 FROM {table} WHERE {column} = ?1" for table, column in tables)
    return bool(await session.value(f"{sql} LIMIT 1", user_id))


async def forget_strangers(session: Session) -> None:
    """Erase the locale of everyone of whom nothing else is left."""
    await session.run(
        "DELETE FROM locales WHERE user_id NOT IN (SELECT id FROM people)"
        " AND user_id NOT IN (SELECT user_id FROM memberships)"
    )
