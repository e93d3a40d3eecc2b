def assert_problem(response, status, kind, cause=""):
    body = response.json()
    assert response.headers["content-type"] == "application/problem+json"
    assert (response.status_code, body["status"], body["type"]) == (status, status, kind)
    assert cause in body["detail"]
