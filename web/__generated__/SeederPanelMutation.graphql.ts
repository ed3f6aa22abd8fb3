/**
 * @generated SignedSource<<02b647eb3cd8aff5120d01bfd8569af9>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type SeederPanelMutation$variables = Record<PropertyKey, never>;
export type SeederPanelMutation$data = {
  readonly demoSeederRun: {
    readonly created: {
      readonly companies: number;
      readonly domains: number;
      readonly people: number;
      readonly risks: number;
      readonly users: number;
    } | null | undefined;
    readonly logins: {
      readonly emails: ReadonlyArray<string>;
      readonly password: string;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type SeederPanelMutation = {
  response: SeederPanelMutation$data;
  variables: SeederPanelMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "DemoSeedingPayload",
    "kind": "LinkedField",
    "name": "demoSeederRun",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "DemoCounts",
        "kind": "LinkedField",
        "name": "created",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "companies",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "domains",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "users",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "people",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "risks",
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "DemoAccess",
        "kind": "LinkedField",
        "name": "logins",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "emails",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "password",
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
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
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "SeederPanelMutation",
    "selections": (v0/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "SeederPanelMutation",
    "selections": (v0/*:: as any*/)
  },
  "params": {
    "cacheID": "7d34745d7ae8ec561c17013c4da5dab1",
    "id": null,
    "metadata": {},
    "name": "SeederPanelMutation",
    "operationKind": "mutation",
    "text": "mutation SeederPanelMutation {\n  demoSeederRun {\n    created {\n      companies\n      domains\n      users\n      people\n      risks\n    }\n    logins {\n      emails\n      password\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "8d5ebc17f8b395b3c69b56288b6cd5c1";

export default node;
