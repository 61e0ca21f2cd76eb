from django.core.validators import RegexValidator

one_line = RegexValidator(
    r"[\x00-\x1f\x7f]", "This must be one line of plain text.", inverse_match=True
)
