/**
 * @generated SignedSource<<95eecf254d9bc5fe197ec75be447667f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AddonKind = "DOMAIN" | "SUPPLIER" | "TAKEDOWN" | "USER" | "VIP_PROFILE";
export type LicenceAddonChangeInput = {
  id: string;
  kind: AddonKind;
  quantity: number;
};
export type AddonDialogMutation$variables = {
  input: LicenceAddonChangeInput;
};
export type AddonDialogMutation$data = {
  readonly licenceAddonChange: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type AddonDialogMutation = {
  response: AddonDialogMutation$data;
  variables: AddonDialogMutation$variables;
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
    "concreteType": "CompanyPayload",
    "kind": "LinkedField",
    "name": "licenceAddonChange",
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
    "name": "AddonDialogMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "AddonDialogMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "8c7b6e73952eea77967422d990318f1d",
    "id": null,
    "metadata": {},
    "name": "AddonDialogMutation",
    "operationKind": "mutation",
    "text": "mutation AddonDialogMutation(\n  $input: LicenceAddonChangeInput!\n) {\n  licenceAddonChange(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "d10168100c42073d976104438e956cd7";

export default node;
