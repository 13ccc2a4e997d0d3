<shell/>
