/**
 * @generated SignedSource<<83cdfe449f1532cbf781f692294ceaab>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SupportIssueType = "API_AND_INTEGRATIONS" | "BILLING_AND_LICENCE" | "FALSE_POSITIVE" | "LOGIN_OR_MFA" | "MISSED_FINDING" | "OTHER" | "REPORTS" | "SCANNING" | "SCOPE_AND_VERIFICATION" | "TAKEDOWN" | "USERS_AND_PERMISSIONS" | "VIP_AND_PRIVACY";
export type SupportRequestCreateInput = {
  description: string;
  email?: string | null | undefined;
  issueType: SupportIssueType;
  name?: string | null | undefined;
  summary: string;
};
export type SupportFormMutation$variables = {
  input: SupportRequestCreateInput;
};
export type SupportFormMutation$data = {
  readonly supportRequestCreate: {
    readonly request: {
      readonly email: string | null | undefined;
      readonly number: number;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type SupportFormMutation = {
  response: SupportFormMutation$data;
  variables: SupportFormMutation$variables;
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
  "name": "number",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "email",
  "storageKey": null
},
v4 = {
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
      "name": "field",
      "storageKey": null
    },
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
    "name": "SupportFormMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "SupportRequestPayload",
        "kind": "LinkedField",
        "name": "supportRequestCreate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "SupportRequest",
            "kind": "LinkedField",
            "name": "request",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/)
            ],
            "storageKey": null
          },
          (v4/*:: as any*/)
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
    "name": "SupportFormMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "SupportRequestPayload",
        "kind": "LinkedField",
        "name": "supportRequestCreate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "SupportRequest",
            "kind": "LinkedField",
            "name": "request",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/),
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
          (v4/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "534ea9a06a1604717dc31da32f7e774c",
    "id": null,
    "metadata": {},
    "name": "SupportFormMutation",
    "operationKind": "mutation",
    "text": "mutation SupportFormMutation(\n  $input: SupportRequestCreateInput!\n) {\n  supportRequestCreate(input: $input) {\n    request {\n      number\n      email\n      id\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "c1883ddc95043e8f2e9f420c211ef756";

export default node;
