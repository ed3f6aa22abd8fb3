/**
 * @generated SignedSource<<d2291b0eaac14341cd4d3b529dc74998>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type PersonCreateInput = {
  companyId?: string | null | undefined;
  department?: string | null | undefined;
  emails?: ReadonlyArray<string> | null | undefined;
  name: string;
};
export type AddPersonDrawerMutation$variables = {
  input: PersonCreateInput;
};
export type AddPersonDrawerMutation$data = {
  readonly personCreate: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type AddPersonDrawerMutation = {
  response: AddPersonDrawerMutation$data;
  variables: AddPersonDrawerMutation$variables;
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
    "concreteType": "PersonPayload",
    "kind": "LinkedField",
    "name": "personCreate",
    "plural": false,
    "selections": [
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
    "name": "AddPersonDrawerMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "AddPersonDrawerMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "0bc9fb66fc3893c7bb6d87679e728ecc",
    "id": null,
    "metadata": {},
    "name": "AddPersonDrawerMutation",
    "operationKind": "mutation",
    "text": "mutation AddPersonDrawerMutation(\n  $input: PersonCreateInput!\n) {\n  personCreate(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "2062e235575674139f7dbeb6c7bd14d3";

export default node;
