/**
 * @generated SignedSource<<2e53df92390a8a9176c2e429ec4ae4c9>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RegistrationRequestStatus = "APPROVED" | "PENDING" | "REGISTERED" | "REJECTED";
export type RegistrationRequestInput = {
  id: string;
};
export type AccountRequestsScreenRejectMutation$variables = {
  input: RegistrationRequestInput;
};
export type AccountRequestsScreenRejectMutation$data = {
  readonly registrationRequestReject: {
    readonly request: {
      readonly status: RegistrationRequestStatus;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type AccountRequestsScreenRejectMutation = {
  response: AccountRequestsScreenRejectMutation$data;
  variables: AccountRequestsScreenRejectMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "status",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "AccountRequestsScreenRejectMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "RegistrationRequestPayload",
        "kind": "LinkedField",
        "name": "registrationRequestReject",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "RegistrationRequest",
            "kind": "LinkedField",
            "name": "request",
            "plural": false,
            "selections": [
              (v2/*:: as any*/)
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "AccountRequestsScreenRejectMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "RegistrationRequestPayload",
        "kind": "LinkedField",
        "name": "registrationRequestReject",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "RegistrationRequest",
            "kind": "LinkedField",
            "name": "request",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "0c42d06d6195a4d23c5143f5dbe32cd4",
    "id": null,
    "metadata": {},
    "name": "AccountRequestsScreenRejectMutation",
    "operationKind": "mutation",
    "text": "mutation AccountRequestsScreenRejectMutation(\n  $input: RegistrationRequestInput!\n) {\n  registrationRequestReject(input: $input) {\n    request {\n      status\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "8340447cdcc891749ec7a5b246d91c45";

export default node;
