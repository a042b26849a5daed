[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Townsfolk.Unity")]
