/**
 * @generated SignedSource<<4671c75f15c64326d6e85c96e4aa4fa1>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type LicenceTier = "ENTERPRISE" | "FREE" | "PARTNER" | "PRO" | "TRIAL";
export type DemoAccountCreateInput = {
  name: string;
  tier?: LicenceTier | null | undefined;
};
export type NewAccountDialogMutation$variables = {
  input: DemoAccountCreateInput;
};
export type NewAccountDialogMutation$data = {
  readonly demoAccountCreate: {
    readonly logins: {
      readonly emails: ReadonlyArray<string>;
      readonly password: string;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type NewAccountDialogMutation = {
  response: NewAccountDialogMutation$data;
  variables: NewAccountDialogMutation$variables;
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
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "DemoSeedingPayload",
    "kind": "LinkedField",
    "name": "demoAccountCreate",
    "plural": false,
    "selections": [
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
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "NewAccountDialogMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "NewAccountDialogMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "52d74f242204a8f845b408f81dee9418",
    "id": null,
    "metadata": {},
    "name": "NewAccountDialogMutation",
    "operationKind": "mutation",
    "text": "mutation NewAccountDialogMutation(\n  $input: DemoAccountCreateInput!\n) {\n  demoAccountCreate(input: $input) {\n    logins {\n      emails\n      password\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "cdec2ea50a2b2381d9af9b8ed83ee58a";

export default node;
