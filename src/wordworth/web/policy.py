"""The page's content security policy, which the server and the static site share."""

from base64 import b64encode
from hashlib import sha256

from wordworth.worksheets.printing import sheet_style


def content_policy(*more: str) -> str:
    # The worksheet is shown in the page, under this policy, so its style is named.
    sheet = b64encode(sha256(sheet_style().encode()).digest()).decode()
    usual = (
        f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{sheet}'; "
        "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'"
    )
    return "; ".join([usual, *more])
