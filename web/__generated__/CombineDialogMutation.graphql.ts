/**
 * @generated SignedSource<<469bbbc3aa0358357799765f6b12e199>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type PersonCombineInput = {
  ids: ReadonlyArray<string>;
  keptId: string;
};
export type CombineDialogMutation$variables = {
  input: PersonCombineInput;
};
export type CombineDialogMutation$data = {
  readonly personCombine: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type CombineDialogMutation = {
  response: CombineDialogMutation$data;
  variables: CombineDialogMutation$variables;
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
    "name": "personCombine",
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
    "name": "CombineDialogMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "CombineDialogMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "2c9d79ce9898693ecf06c613e8addafd",
    "id": null,
    "metadata": {},
    "name": "CombineDialogMutation",
    "operationKind": "mutation",
    "text": "mutation CombineDialogMutation(\n  $input: PersonCombineInput!\n) {\n  personCombine(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "cfa0dc80c184de0dedd4a55a19525bcd";

export default node;
