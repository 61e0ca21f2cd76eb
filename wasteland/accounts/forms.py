from django.contrib.auth.forms import UserCreationForm

from .models import User


class RegistrationForm(UserCreationForm[User]):
    class Meta:
        model = User
        fields = ["username"]
